import type { Candidate } from './judgment-candidate.js';
import { currentOf, type Thread } from './judgment-threads.js';
import type { Planning } from './planning.js';
import { idsOf, isSameAnswer, isSameOccasion, saysWhatIsStored, type Stored } from './same-judgment.js';

/**
 * A later download can show as rejected the very work that an earlier one showed as ordinary. A rejected row never
 * replaces an ordinary one unless the user asks for an update. Returns false if such work is left standing.
 */
export function applyRejections({ draft, options }: Planning, thread: Thread): boolean {
  const rejected = thread.rows.filter(({ mark }) => mark === 'REJECTED');
  if (rejected.length === 0) return true;
  const current = currentOf(thread);
  const [decisions, whole] = [true, false].map((isPartial) => rejected.filter((row) => row.isPartial === isPartial));
  const decisionStands = current !== undefined && decisions.some((row) => isDecisionOf(row, current));
  const hitsCurrent =
    current && whole.some((row) => isSameOccasion(current.origin, row) && saysWhatIsStored(row, current));
  const isHit = (row: Candidate): boolean =>
    whole.some((other) => isSameOccasion(other, row) && isSameAnswer(other, row));
  const ordinary = thread.rows.filter(({ mark, replaced }) => !mark && !replaced);
  const hitRows = ordinary.filter((row) => !row.sameAs && isHit(row));
  if (options.onConflict !== 'UPDATE') return !decisionStands && !hitsCurrent && hitRows.length === 0;

  for (const row of hitRows) row.replaced = true;
  if (hitsCurrent) {
    draft.changes.replacedJudgments.push({ id: current.node.id, argument: whole[0].argument });
    current.isReplaced = true;
    // What the rejected work had replaced stands again, if the download still holds it.
    for (const row of ordinary)
      if (row.sameAs && 'replaced' in row.sameAs && row.sameAs.replaced && !isHit(row)) row.sameAs = null;
  }
  return !decisionStands;
}

function isDecisionOf(row: Candidate, stored: Stored): boolean {
  const offered = idsOf(stored.node.offeredKeyPoints);
  return row.offer.shown.some(({ id }) => offered.includes(id)) && saysWhatIsStored(row, stored);
}
