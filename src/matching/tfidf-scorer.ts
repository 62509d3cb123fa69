import type { PairScores, SideTexts } from '../domain/matching.js';
import type { ReportProgress } from '../domain/progress.js';
import { runInSlices, type Steps } from '../domain/steps.js';
import { countTerms } from './count-terms.js';
import type { Scorer } from './scorer.js';
import { zeroScores } from './zero-scores.js';

/**
 * The cosine of Tf-Idf vectors, fitted on the side's own arguments and key points. A term weighs
 * count * (1 + ln((1 + texts) / (1 + texts with the term))), as by default in scikit-learn's TfidfVectorizer.
 * A text without terms scores 0.
 */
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
  const { keyPointCount, scores } = result;
  if (scores.length === 0) return result;
  const toUnitVector = yield* fit(side.arguments.concat(side.keyPoints));

  const keyPointsByTerm = new Map<string, { keyPoint: number; weight: number }[]>();
  for (const [keyPoint, text] of side.keyPoints.entries()) {
    for (const [term, weight] of toUnitVector(text)) {
      if (!keyPointsByTerm.has(term)) keyPointsByTerm.set(term, []);
      keyPointsByTerm.get(term)!.push({ keyPoint, weight });
    }
    yield;
  }
  for (const [argument, text] of side.arguments.entries()) {
    for (const [term, argumentWeight] of toUnitVector(text)) {
      for (const { keyPoint, weight } of keyPointsByTerm.get(term) ?? []) {
        const pair = argument * keyPointCount + keyPoint;
        // Rounding can carry the cosine of equal texts past 1.
        scores[pair] = Math.min(1, scores[pair] + argumentWeight * weight);
      }
    }
    yield;
  }
  return result;
}

/** Texts are split into terms again when they are weighed, so that only the vocabulary stays in memory. */
function* fit(texts: readonly string[]): Steps<(text: string) => Map<string, number>> {
  const textsWithTerm = new Map<string, number>();
  for (const text of texts) {
    for (const term of countTerms(text).keys()) textsWithTerm.set(term, (textsWithTerm.get(term) ?? 0) + 1);
    yield;
  }
  return (text) => {
    const vector = countTerms(text);
    let squares = 0;
    for (const [term, count] of vector) {
      const weight = count * (1 + Math.log((1 + texts.length) / (1 + textsWithTerm.get(term)!)));
      vector.set(term, weight);
      squares += weight * weight;
    }
    for (const [term, weight] of vector) vector.set(term, weight / Math.sqrt(squares));
    return vector;
  };
}
