import type { JudgmentOrigin } from '../../store/read/read-judgment-origins.js';
import type { JudgmentNode } from '../graph/judgment-node.js';
import type { DraftKeyPoint } from '../writing/draft.js';
import type { Candidate } from './judgment-candidate.js';

export interface Stored {
  node: JudgmentNode;
  origin: JudgmentOrigin;
  /** Already, or by the write that is being planned. */
  isReplaced: boolean;
}

/**
 * Whether a row is a stored judgment over again. It is DOUBTFUL when it repeats one from before the texts changed, and
 * no id or time tells an old row from a new round with the same answer.
 */
export type Likeness = 'SAME' | 'DOUBTFUL' | 'DIFFERENT';

type Occasion = Pick<JudgmentOrigin, 'time' | 'sourceId'>;

/** Two rows of one annotator on one argument say the same. Ticking None and ticking nothing are the same answer. */
export function isSameAnswer(a: Candidate, b: Candidate): boolean {
  return (
    isSameList(a.ticks, b.ticks) &&
    isSameList(a.offer.shown, b.offer.shown) &&
    a.tickedWithdrawn === b.tickedWithdrawn &&
    choosesNone(a) === choosesNone(b) &&
    a.stanceAnswer === b.stanceAnswer
  );
}

/** `argumentWasReworded` says that the stored judgment went into the history along with the text that it was about. */
export function likeness(row: Candidate, stored: Stored, argumentWasReworded: boolean): Likeness {
  const { node, origin } = stored;
  if (node.mark !== row.mark || !saysWhatIsStored(row, stored)) return 'DIFFERENT';
  const offered = idsOf(node.offeredKeyPoints);
  const isRevealedNow = ({ id, inferred }: DraftKeyPoint): boolean => id === 0 && inferred && !row.offer.isStated;
  const unseen = idsOf(row.offer.shown.filter((keyPoint) => !isRevealedNow(keyPoint))).filter(
    (id) => !offered.includes(id),
  );
  const statesMore = row.offer.isStated && unseen.some((id) => !origin.withdrawn.includes(id));
  if (row.isPartial) {
    if (statesMore) return 'DIFFERENT';
    if (row.time !== null && origin.time !== null) return row.time <= origin.time ? 'SAME' : 'DIFFERENT';
  } else {
    if (!isSameOccasion(origin, row)) return 'DIFFERENT';
    if (row.time !== null || (row.sourceId !== null && origin.sourceId !== null)) return 'SAME';
    if (statesMore) return 'DIFFERENT';
  }
  return unseen.length > 0 || argumentWasReworded ? 'DOUBTFUL' : 'SAME';
}

/** On the key points that the stored judgment still speaks of and, for a partial row, that the row speaks of too. */
export function saysWhatIsStored(row: Candidate, { node: stored, origin }: Stored): boolean {
  const [offered, shown] = [new Set(idsOf(stored.offeredKeyPoints)), new Set(idsOf(row.offer.shown))];
  const ticks = idsOf(row.ticks).filter((id) => offered.has(id));
  const storedTicks = idsOf(stored.keyPoints).filter((id) => !row.isPartial || shown.has(id));
  if (!isSameList(ticks, storedTicks)) return false;
  if (row.isPartial) return (row.stanceAnswer ?? stored.stanceAnswer) === stored.stanceAnswer;
  return (
    row.ticks.every(({ id }) => offered.has(id) || origin.withdrawn.includes(id)) &&
    (row.tickedWithdrawn || ticks.length < row.ticks.length) === stored.tickedWithdrawn &&
    choosesNone(row) === stored.none &&
    row.stanceAnswer === stored.stanceAnswer
  );
}

export function wasOfferedTheSame(row: Candidate, stored: JudgmentNode): boolean {
  return isSameList(idsOf(row.offer.shown), idsOf(stored.offeredKeyPoints));
}

/** By the platform's id where both have one, since saving a file in a spreadsheet can round its times. */
export function isSameOccasion(a: Occasion, b: Occasion): boolean {
  return a.sourceId !== null && b.sourceId !== null ? a.sourceId === b.sourceId : a.time === b.time;
}

export function idsOf(rows: readonly { id: number }[]): number[] {
  return rows.map(({ id }) => id);
}

function choosesNone({ none, ticks, tickedWithdrawn }: Candidate): boolean {
  return none || (ticks.length === 0 && !tickedWithdrawn);
}

function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}
