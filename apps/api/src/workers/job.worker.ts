import { type Parcel, pack, unpack } from "./parcel";

export interface PackedJob {
  /** The address of the module that exports the function `name`. */
  module: string;
  name: string;
  input: Parcel;
}

/** tinypool copies a message three times on the server's thread, which costs next to nothing for bytes. */
export default async function runJob({ module, name, input }: PackedJob): Promise<Parcel> {
  const jobs = await import(module);
  return pack(await jobs[name](await unpack(input)));
}
