import { PAIR } from '../../domain/labels.js';
import type { TrainingSide } from '../training/training-side.js';

export interface Comment<Meaning> {
  readonly text: string;
  /** A `PAIR` value. */
  labelFor(meaning: Meaning): number;
}

/** A key point, which matches a comment that has any of its meanings. */
export interface Point<Meaning> {
  readonly text: string;
  readonly meanings: readonly Meaning[];
}

/** A side without a stance, to learn from. A comment's pair with its own words teaches nothing, and is undecided. */
export function mixedSide<Meaning>(
  topic: string,
  comments: readonly Comment<Meaning>[],
  points: readonly Point<Meaning>[],
): TrainingSide {
  const pairs = comments.flatMap((comment) =>
    points.map(({ text, meanings }) => {
      if (text === comment.text) return PAIR.undecided;
      const labels = meanings.map((meaning) => comment.labelFor(meaning));
      return labels.includes(PAIR.match) ? PAIR.match : labels[0];
    }),
  );
  return {
    texts: {
      topic,
      arguments: comments.map(({ text }) => text),
      keyPoints: points.map(({ text }) => text),
      isMixed: true,
    },
    labels: { argumentCount: comments.length, keyPointCount: points.length, pairs: Uint8Array.from(pairs) },
    labeled: new Uint8Array(comments.length).fill(1),
  };
}
