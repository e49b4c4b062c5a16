/**
 * CSV text that a spreadsheet would run as a formula, and so is written after an apostrophe.
 * Text that already starts that way gets one more, so that taking one off always restores it.
 */
export const LOOKS_LIKE_A_FORMULA = /^'*[=+\-@＝＋－＠]/;

export function withoutFormulaGuard(cell: string): string {
  return cell.startsWith("'") && LOOKS_LIKE_A_FORMULA.test(cell) ? cell.slice(1) : cell;
}
