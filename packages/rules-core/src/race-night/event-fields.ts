import { z } from "zod";
import { idSchema } from "../season/fields";

export const eventIdSchema = z.uuid().toLowerCase();

/** Made by the phone that sends it, so that sending it again records nothing new. */
export const anyEventSchema = z.object({ id: eventIdSchema });
export const carEventSchema = anyEventSchema.extend({ driverId: idSchema });
