import { quote } from '../../domain/errors.js';
import type { Steps } from '../../domain/steps.js';
import { cellError, cellOf, type Column } from '../columns.js';
import type { Row } from '../tables/table.js';
import { isMissing } from './spelling.js';

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const MAY_BE_THOUSANDS = /^\+?[1-9]\d{0,2}([.,])\d{3}$/;

/**
 * Reads a column of numbers with a decimal point or comma. "1,234" is a decimal only if another
 * cell shows that the comma is the decimal mark; so is "1.234" in a file that has signs of decimal commas.
 */
export function* numberReader(column: Column | undefined, least = -Infinity): Steps<(row: Row) => number | null> {
  if (!column) return () => null;
  const decimalMarks = new Set<string>();
  for (const row of column.table.rows()) {
    const cell = cellOf(row, column).trim();
    if (NUMBER.test(cell) && !MAY_BE_THOUSANDS.test(cell)) decimalMarks.add(/[.,]/.exec(cell)?.[0] ?? '');
    yield;
  }
  if (!column.table.semicolons && !decimalMarks.has(',')) decimalMarks.add('.');

  return (row) => {
    const cell = cellOf(row, column).trim();
    if (isMissing(cell)) return null;
    const mark = MAY_BE_THOUSANDS.exec(cell)?.[1];
    if (mark && !decimalMarks.has(mark)) {
      const [whole, decimal] = [cell.replace(mark, ''), `${cell.replace(mark, '.')}0`];
      throw cellError(row, column, `${quote(cell)} is ambiguous. Write ${whole} or ${decimal}.`);
    }
    const value = NUMBER.test(cell) ? Number(cell.replace(',', '.')) : NaN;
    if (Number.isFinite(value) && value >= least) return value;
    const range = least === -Infinity ? '' : ` of ${least} or more`;
    const remedy = `Correct it, or rename the column ${quote(`attribute:${column.label}`)} if it means something else.`;
    throw cellError(row, column, `${quote(cell)} is not a number${range}. ${remedy}`);
  };
}
