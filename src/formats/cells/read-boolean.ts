import { quote } from '../../domain/errors.js';
import { cellError, cellOf, type Column } from '../columns.js';
import type { Row } from '../tables/table.js';
import { isMissing, spelling } from './spelling.js';

// Spreadsheets translate TRUE and FALSE when they save a file.
const TRUE = ['1', 'true', 't', 'yes', 'y', 'on', 'x', 'checked', 'match', 'wahr', 'vrai', 'verdadero', 'vero'];
const FALSE = ['0', 'false', 'f', 'no', 'n', 'off', 'unchecked', 'no match', 'no_match', 'falsch', 'faux', 'falso'];
const BOOLEANS = new Map([
  ...TRUE.map((word) => [word, true] as const),
  ...FALSE.map((word) => [word, false] as const),
]);

/** Null for a missing value, and undefined for text that is neither yes nor no. */
export function toBoolean(cell: string): boolean | null | undefined {
  return BOOLEANS.get(cell) ?? (isMissing(cell) ? null : BOOLEANS.get(spelling(cell)));
}

export function readBoolean(row: Row, column: Column | undefined, cell = cellOf(row, column)): boolean | null {
  if (!column) return null;
  const value = toBoolean(cell);
  if (value !== undefined) return value;
  throw cellError(row, column, `${quote(cell)} is neither yes nor no. Write 1 or true, 0 or false, or nothing.`);
}
