import {
  type FinishStatus,
  nameKey,
  oneOf,
  type ResultEntry,
  STATUS_CODES,
  withoutAccents,
} from "@pitboard/rules-core";

export interface TypeableCar {
  id: string;
  name: string;
  code: string;
  placed: boolean;
}

export interface ReadCodes {
  entries: ResultEntry[];
  /** The status that the next car typed would get. */
  status: FinishStatus;
  /** From the first word that named no one car, with the reason. */
  rest: string;
  fault?: string;
}

const plain = (text: string): string => withoutAccents(nameKey(text));

/** Reads "APE chi DNF bur": codes, or the beginnings of names, in order. */
export function readCodes(text: string, cars: readonly TypeableCar[], firstStatus: FinishStatus): ReadCodes {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const read: ReadCodes = { entries: [], status: firstStatus, rest: "" };
  const isFree = (car: TypeableCar): boolean =>
    !car.placed && !read.entries.some(({ driverId }) => driverId === car.id);

  for (const [index, word] of words.entries()) {
    const coded = cars.filter(({ code }) => plain(code) === plain(word));
    const status = Object.entries(STATUS_CODES).find(([, code]) => code === word.toUpperCase())?.[0];
    if (status && coded.length === 0) {
      read.status = status as FinishStatus;
      continue;
    }
    const named =
      coded.length > 0 ? coded : cars.filter(({ name }) => ` ${plain(name)}`.includes(` ${plain(word)}`));
    const [car, ...others] = named.filter(isFree);
    if (car && others.length === 0) {
      read.entries.push({ driverId: car.id, status: read.status });
      continue;
    }
    let fault = `No car is called “${word}”.`;
    if (car) fault = `“${word}” could be ${oneOf([car, ...others].map(({ code }) => code))}.`;
    else if (named[0]) fault = `${named[0].name} is already in the result.`;
    return { ...read, rest: words.slice(index).join(" "), fault };
  }
  return read;
}
