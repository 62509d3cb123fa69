import type { PairScores, SideTexts } from '../../domain/matching.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import { digest } from '../../neural/digest.js';
import { SeededRandom } from '../../domain/seeded-random.js';
import type { Scorer } from '../scorer.js';
import { zeroScores } from './zero-scores.js';

/** Most pairs do not match, so it gives every pair 0. */
export const majorityScorer: Scorer = { score: (sides) => Promise.resolve(sides.map(zeroScores)) };

/** Uniform from 0 to 1, and the same whenever the seed and the argument's text are. */
export function randomScorer(seed: number): Scorer {
  return { score: (sides) => runInSlices(drawScores(sides, seed)) };
}

function* drawScores(sides: readonly SideTexts[], seed: number): Steps<PairScores[]> {
  const results = sides.map(zeroScores);
  for (const [side, { scores, keyPointCount }] of results.entries()) {
    for (const [argument, text] of sides[side].arguments.entries()) {
      const random = new SeededRandom(parseInt(digest([seed, text]).slice(0, 8), 16));
      for (let keyPoint = 0; keyPoint < keyPointCount; keyPoint++)
        scores[argument * keyPointCount + keyPoint] = random.next();
      yield;
    }
  }
  return results;
}
