import { quote } from '../../domain/errors.js';
import type { Mark } from '../../domain/judgments.js';
import type { Steps } from '../../domain/steps.js';
import { readBoolean } from '../cells/read-boolean.js';
import { readStance } from '../cells/read-stance.js';
import { timeReader } from '../cells/time-reader.js';
import { columnName } from '../column-names.js';
import { cellError, cellOf, type Column, columnsOf, named, sourceOf } from '../columns.js';
import { JUDGMENT_COLUMNS } from '../judgments-table.js';
import type { Reading } from '../reading.js';
import { jsonIn } from '../tables/json-records.js';
import { detached, fileError, type Row, type Table } from '../tables/table.js';
import { annotatorReader } from './annotator-reader.js';
import { itemReader } from './item-reader.js';
import type { Vocabulary } from './vocabulary.js';

type Header = (typeof JUDGMENT_COLUMNS)[number];

/** What may be taken out before the table is published. */
const OPTIONAL: readonly Header[] = ['argument', 'topic', 'stance', 'time', 'source_id'];

export function isExported(table: Table): boolean {
  return named(columnsOf(table), columnName('offered_key_point_ids')) !== undefined;
}

/** Reads the table that `judgmentRow` writes, in which nothing needs to be told or tidied. */
export function* readExported(table: Table, vocabulary: Vocabulary, reading: Reading): Steps<number> {
  const all = columnsOf(table);
  const found = JUDGMENT_COLUMNS.map((header) => [header, named(all, columnName(header))] as const);
  const missing = found.find(([header, column]) => !column && !OPTIONAL.includes(header));
  if (missing)
    throw fileError(table.name, `these exported judgments lack the column ${quote(missing[0])}. Export them again.`);
  const columns = Object.fromEntries(found) as Record<Header, Column>;

  const item = { argumentKey: columns.arg_id, text: columns.argument, topic: columns.topic, stance: columns.stance };
  const {
    annotator,
    key_point_ids: answer,
    offered_key_point_ids: offered,
    stance_answer: stanceAnswer,
    time,
  } = columns;
  const source = sourceOf(table, { ...item, annotator, answer, offered, stanceAnswer, time });
  const itemOf = yield* itemReader(
    table,
    { ...item, attributes: [], slots: [], stanceIsCertain: true },
    source,
    reading,
  );
  const timeOf = yield* timeReader(time, false);
  const annotatorOf = annotatorReader(annotator, reading);

  const lists = new Map<string, readonly string[]>();
  const keysIn = (row: Row, column: Column): readonly string[] => {
    const cell = cellOf(row, column);
    const known = lists.get(cell);
    if (known) return known;
    const keys = jsonIn(cell);
    if (!Array.isArray(keys) || !keys.every((key): key is string => typeof key === 'string' && key !== '')) {
      throw cellError(row, column, `${quote(cell)} is not a list of keys. Write it as in ["kp_1","kp_2"].`);
    }
    lists.set(detached(cell), vocabulary.shared(keys));
    return vocabulary.shared(keys);
  };

  return yield* reading.eachRow(table, (row) => {
    reading.records.judgments.push({
      source,
      position: row.position,
      item: itemOf(row),
      annotatorKey: annotatorOf(row),
      answers: keysIn(row, answer),
      offered: keysIn(row, offered),
      none: readBoolean(row, columns.none) ?? false,
      stanceAnswer: readStance(row, stanceAnswer),
      mark: readMark(row, columns.mark),
      time: timeOf(row),
      sourceId: detached(cellOf(row, columns.source_id)) || null,
      isPartial: false,
      replaced: readBoolean(row, columns.replaced) ?? false,
      tickedWithdrawn: readBoolean(row, columns.ticked_withdrawn) ?? false,
    });
  });
}

function readMark(row: Row, column: Column): Mark | null {
  const cell = cellOf(row, column).trim().toUpperCase();
  if (cell === '') return null;
  if (cell === 'REJECTED' || cell === 'TEST_QUESTION') return cell;
  throw cellError(row, column, `${quote(cell)} is not a mark. Write REJECTED, TEST_QUESTION or nothing.`);
}
