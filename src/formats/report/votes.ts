import { attributeValue } from '../../domain/attribute.js';
import type { ReportEntry } from '../../domain/report.js';
import type { SnapshotComment } from '../../domain/snapshot.js';
import { foldText } from '../../domain/text.js';

const SENTENCE_BREAK = /(?<=[.!?])\s+|\n/;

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

/** Those on a comment that has the key point as a whole sentence. */
export function votesOnSource({ text, quotes }: ReportEntry): Votes | null {
  const source = quotes.find(
    ({ comment }) =>
      votesOf(comment) && comment.text.split(SENTENCE_BREAK).some((sentence) => foldText(sentence) === foldText(text)),
  );
  return source ? votesOf(source.comment) : null;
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
