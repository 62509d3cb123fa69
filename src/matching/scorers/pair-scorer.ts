import type { PairScores } from '../../domain/matching.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { Readout } from '../../neural/encoder-settings.js';
import { sigmoid } from '../head/logistic.js';
import type { Scorer } from '../scorer.js';
import type { Embedder } from './embed-in-chunks.js';
import { readPairs } from './read-pairs.js';

/** A cross-encoder's probability for every pair. */
export function pairScorer(encoder: Embedder, readout: Readout): Scorer {
  return {
    async score(sides, context) {
      const results = await readPairs(encoder, sides, context);
      if (readout === 'logit') await runInSlices(toProbabilities(results));
      return results;
    },
  };
}

function* toProbabilities(results: readonly PairScores[]): Steps<void> {
  for (const { scores, keyPointCount } of results) {
    for (let pair = 0; pair < scores.length; pair++) {
      scores[pair] = sigmoid(scores[pair]);
      if (pair % keyPointCount === 0) yield;
    }
  }
}
