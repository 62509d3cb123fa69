import { foldText } from '../../domain/text.js';

/** A short code in one form: lower case, and "+1", "1.0" and "1,0" all as "1". */
export function spelling(cell: string): string {
  return foldText(cell)
    .replace(/^[−–]/, '-')
    .replace(/^\+?(-?\d)([.,]0+)?(e\+0+)?$/, '$1');
}

/** What R, pandas, databases and spreadsheets write for a missing value. */
export function isMissing(cell: string): boolean {
  return /^\s*(NA|NaN|nan|NULL|null|#N\/A|<NA>|\\N)?\s*$/.test(cell);
}
