packages:
  - apps/*
  - packages/*

# Their install scripts only fetch or check binaries; the project runs without them.
allowBuilds:
  "@prisma/engines": false
  esbuild: false
  prisma: false

# scripts/run.js installs when the lockfile changes.
verifyDepsBeforeRun: false
