import type { PairScores } from '../domain/matching.js';

export const NO_PAIR = -1;

/**
 * Where an argument's two best pairs lie in `scores`, in the order of `rankKeyPoints` but in linear time.
 * NO_PAIR where it has too few scored pairs.
 */
export function bestTwoPairs({ keyPointCount, scores }: PairScores, argument: number): [best: number, second: number] {
  let best = NO_PAIR;
  let second = NO_PAIR;
  for (let pair = argument * keyPointCount, end = pair + keyPointCount; pair < end; pair++) {
    if (Number.isNaN(scores[pair])) continue;
    if (best === NO_PAIR || scores[pair] > scores[best]) {
      second = best;
      best = pair;
    } else if (second === NO_PAIR || scores[pair] > scores[second]) {
      second = pair;
    }
  }
  return [best, second];
}
