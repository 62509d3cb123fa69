import type { JudgmentOrigin } from '../../store/read/read-judgment-origins.js';
import type { JudgmentNode } from '../graph/judgment-node.js';
import type { Candidate } from './judgment-candidate.js';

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

/**
 * The row says what a stored judgment does, about the key points that the stored one still speaks of. So a file that
 * is imported again does not bring back the votes on a key point that has been reworded since.
 */
export function saysWhatIsStored(row: Candidate, stored: JudgmentNode): boolean {
  const offered = new Set(stored.offeredKeyPoints.map(({ id }) => id));
  const ticks = row.ticks.filter(({ id }) => offered.has(id));
  return (
    isSameList(
      ticks.map(({ id }) => id),
      stored.keyPoints.map(({ id }) => id),
    ) &&
    (row.tickedWithdrawn || ticks.length < row.ticks.length) === stored.tickedWithdrawn &&
    choosesNone(row) === stored.none &&
    row.stanceAnswer === stored.stanceAnswer
  );
}

export function wasOfferedTheSame(row: Candidate, stored: JudgmentNode): boolean {
  return isSameList(
    row.offer.shown.map(({ id }) => id),
    stored.offeredKeyPoints.map(({ id }) => id),
  );
}

/** By the platform's id where both have one, since saving a file in a spreadsheet can round its times. */
export function isSameOccasion(a: JudgmentOrigin, b: JudgmentOrigin): boolean {
  return a.sourceId !== null && b.sourceId !== null ? a.sourceId === b.sourceId : a.time === b.time;
}

function choosesNone({ none, ticks, tickedWithdrawn }: Candidate): boolean {
  return none || (ticks.length === 0 && !tickedWithdrawn);
}

function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => item === b[index]));
}
