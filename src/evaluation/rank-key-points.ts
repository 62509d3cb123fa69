import type { PairScores } from '../domain/matching.js';

/** An argument's key points, best first. Ties go to the key point imported first, and unscored ones come last. */
export function rankKeyPoints({ keyPointCount, scores }: PairScores, argument: number): number[] {
  const row = scores.subarray(argument * keyPointCount, (argument + 1) * keyPointCount);
  const unscored = (keyPoint: number): number => Number(Number.isNaN(row[keyPoint]));
  return [...row.keys()].sort((a, b) => unscored(a) - unscored(b) || row[b] - row[a] || a - b);
}
