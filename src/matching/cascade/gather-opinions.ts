import type { PairScores, SideTexts } from '../../domain/matching.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import { rankKeyPoints } from '../../evaluation/rank-key-points.js';
import type { Scorer, ScoringContext } from '../scorer.js';
import type { Embedder } from '../scorers/embed-in-chunks.js';
import { readPairs } from '../scorers/read-pairs.js';

/** A pair is uncertain if its probability is this far from 0 and 1, and it is among its argument's best few. */
const LEAST_DOUBT = 0.03;
const CANDIDATES = 3;

/** A side as both stages see it. */
export interface Opinions {
  readonly probabilities: PairScores;
  /** The cross-encoder's, for the uncertain pairs, and NaN for the others. */
  readonly logits: Float64Array;
}

/** Scores the sides with the first stage, and has the cross-encoder read the pairs that it is unsure of. */
export async function gatherOpinions(
  first: Scorer,
  crossEncoder: Embedder,
  sides: readonly SideTexts[],
  context: ScoringContext,
): Promise<Opinions[]> {
  const scores = await first.score(sides, context);
  const read = await readPairs(crossEncoder, sides, context, await runInSlices(findUncertain(scores)));
  return scores.map((probabilities, side) => ({ probabilities, logits: read[side].scores }));
}

function* findUncertain(sides: readonly PairScores[]): Steps<Uint8Array[]> {
  const uncertain = sides.map(({ scores }) => new Uint8Array(scores.length));
  for (const [index, side] of sides.entries()) {
    for (let argument = 0; argument < side.argumentCount; argument++) {
      for (const keyPoint of rankKeyPoints(side, argument).slice(0, CANDIDATES)) {
        const pair = argument * side.keyPointCount + keyPoint;
        uncertain[index][pair] = Number(Math.abs(side.scores[pair] - 0.5) <= 0.5 - LEAST_DOUBT);
      }
      yield;
    }
  }
  return uncertain;
}
