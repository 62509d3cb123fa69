import { quote } from '../../domain/errors.js';
import type { Mark } from '../../domain/judgments.js';
import { foldText } from '../../domain/text.js';
import { cellError, cellOf, type Column } from '../columns.js';
import type { Row } from '../tables/table.js';
import { isMissing } from './spelling.js';

type Status = Mark | 'UNANSWERED' | null;

const SPELLINGS: [Status, string[]][] = [
  [null, ['approved', 'accepted', 'submitted', 'completed', 'complete', 'done', 'finished', 'valid', 'ok']],
  ['REJECTED', ['rejected', 'tainted', 'cancelled', 'canceled', 'discarded']],
  ['TEST_QUESTION', ['test', 'test question', 'gold', 'golden', 'control']],
  ['UNANSWERED', ['skipped', 'expired']],
];
const STATUSES = new Map(SPELLINGS.flatMap(([status, words]) => words.map((word) => [word, status] as const)));

/** A status that is not understood is an error, since counting such work could be wrong. */
export function readStatus(row: Row, column: Column | undefined): Status {
  const cell = cellOf(row, column);
  if (!column || isMissing(cell)) return null;
  const status = STATUSES.get(foldText(cell).replaceAll('_', ' '));
  if (status !== undefined) return status;
  const remedy = 'Write approved, rejected, test or skipped, or nothing. Rename the column if it means something else.';
  throw cellError(row, column, `${quote(cell)} is no status of a judgment. ${remedy}`);
}
