import { anyOf } from "./cells";
import { FAMILY_NAME, GIVEN_NAME } from "./heading-words";
import { headingKey, LOOSE, rolesSuggestedBy } from "./headings";

const [isGiven, isFamily] = [anyOf(GIVEN_NAME), anyOf(FAMILY_NAME)];
/** Beside "Prénom" it is the surname, and beside "Cognome" the first name. */
const isEither = anyOf("name, nom, nome, nombre");

/** The two columns over which the drivers' names are spread, unless another has them whole. */
export function nameColumns(headings: readonly string[]): { given: number; family: number } | undefined {
  if (headings.some((heading) => Number(rolesSuggestedBy(heading).get("driver")) < LOOSE)) return undefined;
  const keys = headings.map(headingKey);
  const pairs = [
    [keys.findIndex(isGiven), keys.findIndex(isFamily)],
    [keys.findIndex(isGiven), keys.findIndex(isEither)],
    [keys.findIndex(isEither), keys.findIndex(isFamily)],
    [keys.indexOf("first"), keys.indexOf("last")],
  ] as const;
  const pair = pairs.find((columns) => !columns.includes(-1));
  return pair && { given: pair[0], family: pair[1] };
}
