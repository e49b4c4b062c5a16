#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";

// By default V8 trades memory for speed, and under load the server would take twice as much.
// These have to be set before anything is loaded.
setFlagsFromString("--semi-space-growth-factor=1 --heap-growing-percent=30 --liftoff-only");

await import("../dist/server/main.js");
