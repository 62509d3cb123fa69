// Apostrophes before the formula character count too, so that one can always be added and taken off again.
const NEEDS_ESCAPE = /^'*[=+\-@\t\r]/;
const ESCAPED = /^'+[=+\-@\t\r]/;
const NEGATIVE_NUMBER = /^-\d+(\.\d+)?$/;

/** Keeps a spreadsheet from running the text as a formula. */
export function escapeFormula(text: string): string {
  return NEEDS_ESCAPE.test(text) && !NEGATIVE_NUMBER.test(text) ? `'${text}` : text;
}

export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && ESCAPED.test(cell) ? cell.slice(1) : cell;
}
