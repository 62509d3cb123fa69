import { counted } from '../../domain/counted.js';
import { derivedKey } from '../../domain/derived-keys.js';
import { quote } from '../../domain/errors.js';
import type { KeyPointRecord } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { numberReader } from '../cells/number-reader.js';
import { toBoolean } from '../cells/read-boolean.js';
import { readKey, requireKey } from '../cells/read-key.js';
import { readStance } from '../cells/read-stance.js';
import { spelling } from '../cells/spelling.js';
import { cellError, cellOf, type Column, sourceOf } from '../columns.js';
import type { Reading } from '../reading.js';
import { isBlank, type Row, type Table } from '../tables/table.js';
import { type SideColumns, SideReader } from './side-reader.js';

/** The argument and the key point each have a text, a key, or both. */
export interface PairColumns extends SideColumns {
  text?: Column;
  argumentKey?: Column;
  keyPoint?: Column;
  keyPointKey?: Column;
  label?: Column;
  score?: Column;
  quality?: Column;
  weight?: Column;
}

/** Reads a label, a score or both from each row, and each distinct argument and key point whose text the rows give. */
export function* readPairs(table: Table, columns: PairColumns, reading: Reading): Steps<number> {
  const { records, attributes } = reading;
  const source = sourceOf(table, columns);
  const sides = new SideReader(table, columns, reading);
  if (columns.text || columns.keyPoint) sides.requireTopic();
  const qualityOf = yield* numberReader(columns.quality);
  const weightOf = yield* numberReader(columns.weight, 0);
  const scoreOf = yield* numberReader(columns.score);

  /** Gives the key that a row names, or null if its text is blank. */
  const keyReader = (
    kind: 'arg' | 'kp',
    textColumn: Column | undefined,
    keyColumn: Column | undefined,
    add: (record: KeyPointRecord, row: Row) => void,
  ): ((row: Row) => string | null) => {
    if (!textColumn) return (row) => requireKey(row, keyColumn as Column);
    const keys = new Map<string, string>();
    const derived = new Set<string>();
    return (row) => {
      const text = cellOf(row, textColumn);
      const id = readKey(row, keyColumn);
      if (isBlank(text)) return id;
      const side = sides.read(row);
      const identity = [id, side.topic, side.stance, side.split, text].join('\0');
      let key = keys.get(identity);
      if (key !== undefined) return key;
      key = id ?? derivedKey(kind, { ...side, text, attributes: kind === 'arg' ? attributes : [] });
      keys.set(identity, key);
      if (!derived.has(key))
        add({ source, position: row.position, key, keyIsDerived: id === null, ...side, text }, row);
      if (id === null) derived.add(key);
      return key;
    };
  };
  const argumentKeyOf = keyReader('arg', columns.text, columns.argumentKey, (record, row) => {
    const measures = { quality: qualityOf(row), weight: weightOf(row) };
    records.arguments.push({ ...record, ...measures, attributes, fromQualityTable: false });
  });
  const keyPointKeyOf = keyReader('kp', columns.keyPoint, columns.keyPointKey, (record) => {
    records.keyPoints.push(record);
  });

  let incomplete = 0;
  let minusOnes = 0;
  const rows = yield* reading.eachRow(table, (row) => {
    const [argumentKey, keyPointKey] = [argumentKeyOf(row), keyPointKeyOf(row)];
    if (argumentKey === null || keyPointKey === null) return void incomplete++;
    const score = scoreOf(row);
    if (score !== null) records.scores.push({ source, position: row.position, argumentKey, keyPointKey, score });
    if (!columns.label) return;
    const cell = cellOf(row, columns.label);
    const matches = toBoolean(cell);
    if (matches === undefined) {
      if (spelling(cell) === '-1') minusOnes++;
      else if (spelling(cell) !== 'undecided') {
        const remedy = 'Write 1 for a match, 0 for none, and -1 or nothing for undecided.';
        throw cellError(row, columns.label, `${quote(cell)} is not a label. ${remedy}`);
      }
    }
    const label = { source, position: row.position, argumentKey, keyPointKey, matches: matches ?? null };
    const isPlaced = !columns.text && (columns.topic ?? columns.stance);
    records.labels.push(
      isPlaced ? { ...label, topic: cellOf(row, columns.topic), stance: readStance(row, columns.stance) } : label,
    );
  });
  sides.finish();
  reading.noteLeftOut(table, incomplete, 'from the labels, for a blank argument or key point');
  if (minusOnes > 0) reading.note(table, `read ${counted(minusOnes, 'label')} of -1 as undecided.`);
  return rows;
}
