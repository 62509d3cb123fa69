import { readBoolean } from '../cells/read-boolean.js';
import { readId } from '../cells/read-key.js';
import { columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import { fileError, type Table } from '../tables/table.js';

/** The full report of Figure Eight, also known as CrowdFlower and Appen. */
export function figureEight(table: Table): Layout | undefined {
  const columns = columnsOf(table);
  const [platformKey, annotator] = [named(columns, '_unitid'), named(columns, '_workerid')];
  if (!platformKey) return undefined;
  if (!annotator) {
    if (!named(columns, '_trustedjudgments')) return undefined;
    throw fileError(table.name, 'it is an aggregated report, without single judgments. Download the full report.');
  }

  const [id, time, golden, tainted] = ['_id', '_createdat', '_golden', '_tainted'].map((name) => named(columns, name));
  const own = columns.filter(({ name, label }) => !name.startsWith('_') && !/^orig__|_gold(_reason)?$/i.test(label));
  return {
    format: 'Figure Eight report',
    table,
    kind: 'report',
    inputs: own,
    outputs: own,
    annotator,
    platformKey,
    time,
    status: (row) => (readBoolean(row, tainted) ? 'REJECTED' : readBoolean(row, golden) ? 'TEST_QUESTION' : null),
    sourceId: (row) => readId(row, id),
  };
}
