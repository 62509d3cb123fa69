import { derivedKey } from '../../domain/derived-keys.js';
import type { Steps } from '../../domain/steps.js';
import { readKey } from '../cells/read-key.js';
import { cellOf, type Column, sourceOf } from '../columns.js';
import type { Reading } from '../reading.js';
import { isBlank, type Table } from '../tables/table.js';
import { type SideColumns, SideReader } from './side-reader.js';

export interface KeyPointColumns extends SideColumns {
  keyPoint: Column;
  keyPointKey?: Column;
}

export function* readKeyPoints(table: Table, columns: KeyPointColumns, reading: Reading): Steps<number> {
  const sides = new SideReader(table, columns, reading);
  sides.requireTopic();
  const source = sourceOf(table, columns);

  let blanks = 0;
  const rows = yield* reading.eachRow(table, (row) => {
    const text = cellOf(row, columns.keyPoint);
    if (isBlank(text)) return void blanks++;
    const id = readKey(row, columns.keyPointKey);
    const content = { ...sides.read(row), text };
    const key = id ?? derivedKey('kp', content);
    reading.records.keyPoints.push({ source, position: row.position, key, keyIsDerived: id === null, ...content });
  });
  sides.finish();
  reading.noteLeftOut(table, blanks, `with no text in "${columns.keyPoint.label}"`);
  return rows;
}
