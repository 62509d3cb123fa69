import { foldText } from '../../domain/text.js';
import { readId } from '../cells/read-key.js';
import { isMissing } from '../cells/spelling.js';
import { cellOf, columnsOf, named } from '../columns.js';
import type { Layout } from '../judgments/layout.js';
import { fileError, type Table } from '../tables/table.js';

const UNANSWERED = ['active', 'skipped', 'expired'];

export function toloka(table: Table): Layout | undefined {
  const [inputs, outputs, golden, assignment] = ['INPUT:', 'OUTPUT:', 'GOLDEN:', 'ASSIGNMENT:'].map((prefix) =>
    columnsOf(table, prefix),
  );
  const annotator = named(assignment, 'workerid');
  if (!annotator) {
    if (!inputs.some(({ header }) => header.startsWith('INPUT:')) || outputs.length === 0) return undefined;
    throw fileError(table.name, 'it has no ASSIGNMENT:worker_id column. Download the results with annotator ids.');
  }

  const [platformKey, id, status] = ['taskid', 'assignmentid', 'status'].map((name) => named(assignment, name));
  return {
    format: 'Toloka results',
    table,
    kind: 'prefixed',
    inputs,
    outputs,
    annotator,
    platformKey,
    time: named(assignment, 'submitted', 'started'),
    status(row) {
      const state = foldText(cellOf(row, status));
      if (UNANSWERED.includes(state)) return 'UNANSWERED';
      if (state === 'rejected') return 'REJECTED';
      return golden.some((column) => !isMissing(cellOf(row, column))) ? 'TEST_QUESTION' : null;
    },
    // An assignment is a page of several tasks.
    sourceId(row) {
      const [page, task] = [readId(row, id), readId(row, platformKey)];
      return page !== null && task !== null ? `${page}:${task}` : page;
    },
  };
}
