import type { PairScores } from '../../domain/matching.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import { type Coefficients, logitOf, sigmoid } from '../head/logistic.js';
import type { Scorer } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import { gatherOpinions, type Opinions } from './gather-opinions.js';
import { measureLeans, opinionFeatures } from './opinion-features.js';

/** The first stage's probabilities, with the uncertain ones revised in the light of a cross-encoder. */
export function cascadeScorer(first: Scorer, crossEncoder: Embedder, coefficients: Coefficients): Scorer {
  return {
    score: async (sides, context) =>
      runInSlices(revise(await gatherOpinions(first, crossEncoder, sides, context), coefficients)),
  };
}

function* revise(sides: readonly Opinions[], coefficients: Coefficients): Steps<PairScores[]> {
  for (const opinions of sides) {
    const { argumentCount, scores } = opinions.probabilities;
    const leans = yield* measureLeans(opinions, new Array<never>(argumentCount).keys());
    for (let argument = 0; argument < argumentCount; argument++) {
      for (const { pair, features } of opinionFeatures(opinions, leans, argument)) {
        scores[pair] = sigmoid(logitOf(coefficients, features));
      }
      yield;
    }
  }
  return sides.map(({ probabilities }) => probabilities);
}
