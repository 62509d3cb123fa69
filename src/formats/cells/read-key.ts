import { quote } from '../../domain/errors.js';
import { cellError, cellOf, type Column } from '../columns.js';
import { isBlank, type Row } from '../tables/table.js';

const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/;

/** Null for a blank cell. */
export function readKey(row: Row, column: Column | undefined): string | null {
  const cell = cellOf(row, column);
  if (!column || isBlank(cell)) return null;
  if (ROUNDED_NUMBER.test(cell)) {
    const remedy = 'Import the file as it was before a spreadsheet saved it.';
    throw cellError(row, column, `the id ${quote(cell)} has been rounded, so ids may have merged. ${remedy}`);
  }
  return cell;
}

/** A platform's id, without the ".0" that pandas gives whole numbers once their column has a gap. */
export function readId(row: Row, column: Column | undefined): string | null {
  const key = readKey(row, column);
  return key && tidyId(key);
}

export function tidyId(key: string): string {
  const id = key.trim();
  return id.endsWith('.0') && /^\d+\.0$/.test(id) ? id.slice(0, -2) : id;
}

export function requireKey(row: Row, column: Column): string {
  const key = readKey(row, column);
  if (key === null) throw cellError(row, column, 'the id is blank. Fill it in, or remove the row.');
  return key;
}
