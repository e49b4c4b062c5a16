FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
# Packing builds first. The tarball is what every other kind of install gets too.
RUN npm pack --pack-destination /tmp \
 && npm install --global --prefix /opt/pitboard /tmp/pitboard-*.tgz

FROM node:20-bookworm-slim
COPY --from=build /opt/pitboard /opt/pitboard
RUN install -d -o node -g node /data
ENV PATH=/opt/pitboard/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=3000 PITBOARD_DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/v1/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["pitboard"]
