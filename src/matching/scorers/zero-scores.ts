import type { PairScores, SideTexts } from '../../domain/matching.js';

/** A score of 0 for every pair of the side, for a scorer to fill in. */
export function zeroScores(side: SideTexts): PairScores {
  const argumentCount = side.arguments.length;
  const keyPointCount = side.keyPoints.length;
  return { argumentCount, keyPointCount, scores: new Float64Array(argumentCount * keyPointCount) };
}
