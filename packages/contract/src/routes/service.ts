import { z } from "zod";
import type { Routes } from "../route";

export const serviceRoutes = {
  "GET /health": {
    summary: "Check that the server and its database answer",
    access: "anyone",
    response: z.object({ status: z.literal("ok") }),
  },
  "GET /openapi.json": {
    summary: "This API's OpenAPI document",
    access: "anyone",
    response: z.record(z.string(), z.unknown()),
  },
} satisfies Routes;
