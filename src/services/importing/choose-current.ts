import { quote } from '../../domain/errors.js';
import { describePlace, errorAt } from '../../domain/records.js';
import type { Draft } from '../writing/draft.js';
import type { Candidate } from './judgment-candidate.js';
import { currentOf, type Thread } from './judgment-threads.js';
import { resolveOffer } from './resolve-answers.js';
import { idsOf, isSameAnswer, type Stored } from './same-judgment.js';

/** An imported row is a record of the past, placed by its time. A submitted one is the annotator's answer now. */
export type Arrival = 'IMPORTED' | 'SUBMITTED';

/** Of a thread's new rows and its current judgment, all but the latest go into the history. Marked rows stand apart. */
export function chooseCurrent(draft: Draft, thread: Thread, arrival: Arrival): void {
  const ordinary = thread.rows.filter(({ sameAs, mark, replaced }) => !sameAs && !mark && !replaced);
  if (ordinary.length === 0) return;
  const latest = ordinary.reduce((best, row) => ((row.time ?? -Infinity) > (best.time ?? -Infinity) ? row : best));
  const rival = ordinary.find((row) => (row.time === null || row.time === latest.time) && !isSameAnswer(row, latest));
  if (rival) {
    const cause = `${quote(rival.annotator.key)} answers ${quote(rival.argument.key)} differently at ${describePlace(latest)}`;
    const remedy =
      arrival === 'IMPORTED'
        ? ', and no time tells which is later. Remove one row, or name a column of times with --map time=COLUMN.'
        : '. Send one of them.';
    throw errorAt(rival, 'answer', cause + remedy, 'CONFLICT');
  }
  const current = currentOf(thread);
  const currentTime = current?.origin.time ?? null;
  const isOlder = arrival === 'IMPORTED' && currentTime !== null && latest.time !== null && latest.time < currentTime;
  const isMerged = current !== undefined && latest.isPartial && mergeDecisions(latest, current, isOlder);
  const currentStays = isOlder && !isMerged;
  for (const row of ordinary) row.replaced = currentStays || row !== latest;
  if (current && !currentStays)
    draft.changes.replacedJudgments.push({ id: current.node.id, side: latest.argument.side });
}

/**
 * Decisions on single key points add to the current judgment, and the later one counts where both speak. Makes the row
 * that sum, unless it is older and adds nothing.
 */
function mergeDecisions(row: Candidate, { node, origin }: Stored, isOlder: boolean): boolean {
  const { side } = row.argument;
  const [offered, ticked] = [new Set(idsOf(node.offeredKeyPoints)), new Set(idsOf(node.keyPoints))];
  const stored = side.keyPoints.filter(({ id, votedAt }) => votedAt !== null && offered.has(id));
  const fromRow = row.offer.shown.filter((keyPoint) => !isOlder || !stored.includes(keyPoint));
  if (fromRow.length === 0 && isOlder) return false;
  const offer = resolveOffer(side, [...stored, ...fromRow]);
  const ticks = offer.shown.filter((keyPoint) =>
    fromRow.includes(keyPoint) ? row.ticks.includes(keyPoint) : ticked.has(keyPoint.id),
  );
  Object.assign(row, {
    offer,
    ticks,
    none: row.none && (row.ticks.length > 0 || ticks.length === 0),
    tickedWithdrawn: node.tickedWithdrawn,
    stanceAnswer: isOlder ? (node.stanceAnswer ?? row.stanceAnswer) : (row.stanceAnswer ?? node.stanceAnswer),
    time: isOlder ? origin.time : row.time,
  });
  return true;
}
