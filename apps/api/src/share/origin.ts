import type { Request } from "express";
import type { Settings } from "../settings";

/** Where links that leave the app must point back to. */
export function originOf({ publicUrl }: Settings, request: Request): string {
  return publicUrl ?? `${request.protocol}://${request.host}`;
}
