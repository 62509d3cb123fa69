import { quote } from '../../domain/errors.js';
import { describePlace, errorAt } from '../../domain/records.js';
import type { Draft, DraftKeyPoint, DraftSide } from '../writing/draft.js';
import type { Candidate } from './judgment-candidate.js';
import { currentOf, type Thread } from './judgment-threads.js';
import { resolveOffer } from './resolve-answers.js';
import { idsOf, isSameAnswer, type Stored } from './same-judgment.js';

/** An imported row is a record of the past, placed by its time. A submitted one is the annotator's answer now. */
export type Arrival = 'IMPORTED' | 'SUBMITTED';

type Answer = Pick<Candidate, 'offer' | 'ticks' | 'tickedWithdrawn' | 'stanceAnswer' | 'time'>;

/** Of a thread's new rows and its current judgment, all but the latest go into the history. Marked rows stand apart. */
export function chooseCurrent(draft: Draft, thread: Thread, arrival: Arrival): void {
  const ordinary = thread.rows.filter(({ sameAs, mark, replaced }) => !sameAs && !mark && !replaced);
  if (ordinary.length === 0) return;
  const { argument } = ordinary[0];
  const current = currentOf(thread);
  const whole = latestOf(
    ordinary.filter(({ isPartial }) => !isPartial),
    arrival,
  );
  let winner = whole && (arrival === 'SUBMITTED' || !current || !isBefore(whole, current.origin)) ? whole : undefined;
  for (const row of ordinary.filter(({ isPartial }) => isPartial).sort((a, b) => (a.time ?? 0) - (b.time ?? 0))) {
    const standing = winner ?? (current && toAnswer(current, argument.side));
    if (!standing || mergeDecisions(row, standing, thread)) winner = row;
  }
  for (const row of ordinary) row.replaced = row !== winner;
  if (current && winner) draft.changes.replacedJudgments.push({ id: current.node.id, argument });
}

function latestOf(rows: readonly Candidate[], arrival: Arrival): Candidate | undefined {
  if (rows.length < 2) return rows[0];
  const latest = rows.reduce((best, row) => ((row.time ?? -Infinity) > (best.time ?? -Infinity) ? row : best));
  const rival = rows.find((row) => !isBefore(row, latest) && !isSameAnswer(row, latest));
  if (!rival) return latest;
  const cause = `${quote(rival.annotator.key)} answers ${quote(rival.argument.key)} differently at ${describePlace(latest)}`;
  const remedy =
    arrival === 'IMPORTED'
      ? ', and no time tells which is later. Remove one row, or name a column of times with --map time=COLUMN.'
      : '. Send one of them.';
  throw errorAt(rival, 'answer', cause + remedy, 'CONFLICT');
}

function isBefore(a: { time: number | null }, b: { time: number | null }): boolean {
  return a.time !== null && b.time !== null && a.time < b.time;
}

function toAnswer({ node, origin }: Stored, side: DraftSide): Answer {
  const among = (nodes: readonly { id: number }[]): DraftKeyPoint[] =>
    side.keyPoints.filter(({ id, votedAt }) => votedAt !== null && idsOf(nodes).includes(id));
  const { tickedWithdrawn, stanceAnswer } = node;
  return {
    offer: resolveOffer(side, among(node.offeredKeyPoints)),
    ticks: among(node.keyPoints),
    tickedWithdrawn,
    stanceAnswer,
    time: origin.time,
  };
}

/**
 * Decisions on single key points add to the standing answer. Where both speak, the row counts unless it is older or,
 * without a time, repeats a decision from the history. Makes the row that sum, unless it adds nothing.
 */
function mergeDecisions(row: Candidate, standing: Answer, { stored }: Thread): boolean {
  const isOlder = isBefore(row, standing);
  const cameBefore = (keyPoint: DraftKeyPoint): boolean =>
    row.time === null &&
    stored.some(
      ({ node }) =>
        !node.mark &&
        idsOf(node.offeredKeyPoints).includes(keyPoint.id) &&
        idsOf(node.keyPoints).includes(keyPoint.id) === row.ticks.includes(keyPoint),
    );
  const fromRow = row.offer.shown.filter(
    (keyPoint) => !standing.offer.shown.includes(keyPoint) || !(isOlder || cameBefore(keyPoint)),
  );
  if (fromRow.length === 0 && isOlder) return false;
  const offer = resolveOffer(row.argument.side, [...standing.offer.shown, ...fromRow]);
  const ticks = offer.shown.filter((keyPoint) =>
    (fromRow.includes(keyPoint) ? row : standing).ticks.includes(keyPoint),
  );
  const [later, earlier] = isOlder ? [standing, row] : [row, standing];
  Object.assign(row, {
    offer,
    ticks,
    none: row.none && (row.ticks.length > 0 || ticks.length === 0),
    tickedWithdrawn: standing.tickedWithdrawn,
    stanceAnswer: later.stanceAnswer ?? earlier.stanceAnswer,
    time: later.time,
  });
  return true;
}
