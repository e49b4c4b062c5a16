import type { RequestHandler } from "express";
import { rateLimit } from "express-rate-limit";
import helmet from "helmet";
import type { Settings } from "../settings";
import { Problem } from "./problem";

export function securityHeaders(_settings: Settings): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", "data:"],
        baseUri: ["'none'"],
        objectSrc: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: false,
  });
}

/** What every API request passes before it is routed. */
export function apiGuards(settings: Settings): RequestHandler[] {
  return [
    rateLimit({
      windowMs: 60_000,
      limit: settings.rateLimit || 1,
      skip: () => settings.rateLimit === 0,
      validate: false,
      handler: (_request, _response, next) =>
        next(new Problem(429, `The limit is ${settings.rateLimit} requests a minute. Wait a moment.`)),
    }),
  ];
}
