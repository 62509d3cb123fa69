import type { PairScores, SideTexts } from '../../domain/matching.js';
import type { ReportProgress } from '../../domain/progress.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { Scorer } from '../scorer.js';
import { countTerms } from './count-terms.js';
import { indexKeyPoints } from './index-key-points.js';
import { zeroScores } from './zero-scores.js';

/** The cosine of Tf-Idf vectors, fitted on the side's own arguments and key points. */
export const tfidfScorer: Scorer = {
  score: (sides, { onProgress }) => runInSlices(scoreSides(sides, onProgress)),
};

function* scoreSides(sides: readonly SideTexts[], onProgress?: ReportProgress): Steps<PairScores[]> {
  const results: PairScores[] = [];
  for (const side of sides) {
    results.push(yield* scoreSide(side));
    onProgress?.({ task: 'Scoring sides', done: results.length, total: sides.length });
  }
  return results;
}

function* scoreSide(side: SideTexts): Steps<PairScores> {
  const result = zeroScores(side);
  if (result.scores.length === 0) return result;
  const cosines = yield* indexKeyPoints(side.keyPoints, side.arguments, countTerms);
  for (const [argument, text] of side.arguments.entries()) {
    result.scores.set(cosines(text), argument * result.keyPointCount);
    yield;
  }
  return result;
}
