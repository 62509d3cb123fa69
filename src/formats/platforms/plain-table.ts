import { quote } from '../../domain/errors.js';
import { FIELDS } from '../../domain/records.js';
import { readBoolean } from '../cells/read-boolean.js';
import { readId } from '../cells/read-key.js';
import { readStatus } from '../cells/read-status.js';
import { looksLikeTime } from '../cells/time-reader.js';
import { USUAL_NAMES } from '../column-names.js';
import { cellOf, type Column, columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import type { Reading } from '../reading.js';
import { firstRows, type Table } from '../tables/table.js';

const ITEM_NAMES = ['itemid', 'item', 'taskid', 'task', 'unitid', 'unit'];
const SAMPLE_ROWS = 100;

/** Any other table that names an annotator. */
export function plainTable(table: Table, reading: Reading): Layout | undefined {
  const fields = reading.fields(columnsOf(table), FIELDS);
  const annotator = fields.find('annotator');
  if (!annotator) return undefined;

  const open = fields.unmapped();
  const id = named(open, 'judgmentid', 'annotationid', 'assignmentid');
  const platformKey = named(open, ...ITEM_NAMES, ...(id ? ['id'] : []));
  const rejected = named(open, 'rejected', 'tainted', '_tainted');
  const test = named(open, 'testquestion', 'golden', '_golden');
  const status = named(open, 'status');
  const time = fields.mapped('time').at(0) ?? timeColumn(table, open, reading);

  const taken = [annotator, id, platformKey, rejected, test, status, time];
  const own = fields.columns.filter((column) => !taken.includes(column));
  return {
    format: 'Table of judgments',
    table,
    kind: 'plain',
    inputs: own,
    outputs: own,
    annotator,
    platformKey,
    userChoosesKeys: true,
    time,
    status(row) {
      const state = readStatus(row, status);
      if (state === 'UNANSWERED') return state;
      if (state === 'REJECTED' || readBoolean(row, rejected)) return 'REJECTED';
      return readBoolean(row, test) ? 'TEST_QUESTION' : state;
    },
    sourceId: (row) => readId(row, id),
  };
}

/** A column called "time" may as well hold the seconds that an answer took. */
function timeColumn(table: Table, columns: readonly Column[], reading: Reading): Column | undefined {
  const column = named(columns, ...USUAL_NAMES.time);
  if (!column) return undefined;
  const cells = firstRows(table.rows(), SAMPLE_ROWS).map((row) => cellOf(row, column).trim());
  if (cells.some(looksLikeTime) || cells.every((cell) => cell === '')) return column;
  reading.note(table, `column ${quote(column.header)} holds no dates such as 2024-03-31T14:05:00Z, and was not used.`);
  return undefined;
}
