import { Router } from "express";
import type { Services } from "../services";

export function sharePages(_services: Services): Router {
  return Router();
}
