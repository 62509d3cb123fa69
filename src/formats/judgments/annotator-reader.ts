import { requireKey } from '../cells/read-key.js';
import { cellOf, type Column } from '../columns.js';
import { withoutAddress } from '../personal-data.js';
import type { Reading } from '../reading.js';
import { detached, type Row } from '../tables/table.js';

/** Reads annotators' ids, giving one string for all rows of an annotator, and never an address. */
export function annotatorReader(column: Column, reading: Reading, tidy = (id: string) => id): (row: Row) => string {
  const keys = new Map<string, string>();
  let hasNoted = false;
  return (row) => {
    let key = keys.get(cellOf(row, column));
    if (key !== undefined) return key;
    const cell = detached(requireKey(row, column));
    const id = tidy(cell);
    key = withoutAddress(id);
    if (key !== id && !hasNoted) {
      hasNoted = true;
      reading.note(column.table, 'annotator ids that are e-mail or IP addresses were replaced by pseudonyms.');
    }
    keys.set(cell, key);
    return key;
  };
}
