import { attributeValue } from '../../domain/attribute.js';
import type { SnapshotComment } from '../../domain/snapshot.js';

export interface Votes {
  agrees: number;
  disagrees: number;
}

/** Other participants' votes on a comment, where it has them as Polis exports them. */
export function votesOf({ attributes }: SnapshotComment): Votes | null {
  const [agrees, disagrees] = ['agrees', 'disagrees'].map((name) => attributeValue(attributes, name) ?? '');
  return /^\d+$/.test(agrees) && /^\d+$/.test(disagrees)
    ? { agrees: Number(agrees), disagrees: Number(disagrees) }
    : null;
}

/** By agreeing votes less disagreeing ones. Comments without votes keep their order. */
export function mostAgreedFirst(comments: readonly SnapshotComment[]): SnapshotComment[] {
  return comments
    .map((comment) => ({ comment, votes: votesOf(comment) ?? { agrees: 0, disagrees: 0 } }))
    .sort(({ votes: a }, { votes: b }) => b.agrees - b.disagrees - (a.agrees - a.disagrees))
    .map(({ comment }) => comment);
}

export function describeVotes({ agrees, disagrees }: Votes): string {
  return `${agrees.toLocaleString('en')} agreed and ${disagrees.toLocaleString('en')} disagreed`;
}
