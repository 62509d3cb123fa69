import { counted } from '../../domain/counted.js';
import type { SideJudgments } from '../../domain/judgments.js';
import { PAIR } from '../../domain/labels.js';
import type { Draft, DraftArgument, DraftKeyPoint } from './draft.js';

/** What becomes of the labels and judgments of a text that is reworded. */
export type OldVotes = 'KEEP' | 'DISCARD';

export function isArgument(item: DraftKeyPoint): item is DraftArgument {
  return 'attributes' in item;
}

/** Such as "3 published labels and 8 judgments". Null if there are none. */
export function describeVotes(labels: number, judgments: number, corrections = 0): string | null {
  const parts = [
    labels > 0 && counted(labels, 'published label'),
    judgments > 0 && counted(judgments, 'judgment'),
    corrections > 0 && counted(corrections, 'corrected pair'),
  ];
  return parts.filter(Boolean).join(' and ') || null;
}

/** Describes what has been said about an argument or key point. Its side's judgments must be loaded. */
export function votesOn(draft: Draft, item: DraftKeyPoint, { withCorrections = true } = {}): string | null {
  const { votedAt, side } = item;
  if (votedAt === null || side.stored === null) return null;
  const { content, judgments, corrections } = draft.loadedSide(side.stored);
  const width = side.stored.keyPoints.length;
  const pairs = content.publishedLabels?.pairs ?? new Uint8Array();
  const [first, end, stride] = isArgument(item)
    ? [votedAt * width, (votedAt + 1) * width, 1]
    : [votedAt, Infinity, width];
  let labels = 0;
  for (let pair = first; pair < Math.min(end, pairs.length); pair += stride)
    if (pairs[pair] !== PAIR.undecided) labels++;
  const [current, replaced] = [judgments.current, judgments.replaced].map((table) =>
    isArgument(item) ? table.argumentStart[votedAt + 1] - table.argumentStart[votedAt] : timesOffered(table, votedAt),
  );
  const corrected = corrections.filter((one) => (isArgument(item) ? one.argumentId : one.keyPointId) === item.id);
  return describeVotes(labels, current || replaced, withCorrections ? corrected.length : 0);
}

function timesOffered({ offer, offers }: SideJudgments, keyPoint: number): number {
  let count = 0;
  for (let judgment = 0; judgment < offer.length; judgment++) count += offers[offer[judgment]][keyPoint];
  return count;
}

export function discardVotes(draft: Draft, item: DraftKeyPoint): void {
  const { erased } = draft.changes;
  (isArgument(item) ? erased.argumentVotes : erased.keyPointVotes).push({ id: item.id, side: item.side });
  item.votedAt = null;
}

/** Gives a stored argument or key point a new text. The caller has made sure that `oldVotes` was chosen if need be. */
export function reword(draft: Draft, item: DraftKeyPoint, text: string, oldVotes: OldVotes | null | undefined): void {
  if (oldVotes === 'DISCARD') discardVotes(draft, item);
  item.text = text;
  if (isArgument(item)) draft.changes.updated.arguments.add(item);
  else draft.changes.updated.keyPoints.add(item);
}
