import type { Steps } from '../../domain/steps.js';

export type CountTerms = (text: string) => Map<string, number>;

/** The cosine of a text with each key point. */
export type TfidfCosines = (text: string) => Float64Array;

/**
 * Fits Tf-Idf on the key points and the other texts. A term weighs count * (1 + ln((1 + texts) / (1 + texts with the
 * term))), as by default in scikit-learn's TfidfVectorizer. A text without terms has cosine 0.
 */
export function* indexKeyPoints(
  keyPoints: readonly string[],
  otherTexts: readonly string[],
  countTerms: CountTerms,
): Steps<TfidfCosines> {
  const toUnitVector = yield* fit(otherTexts.concat(keyPoints), countTerms);
  const keyPointsByTerm = new Map<string, { keyPoint: number; weight: number }[]>();
  for (const [keyPoint, text] of keyPoints.entries()) {
    for (const [term, weight] of toUnitVector(text)) {
      if (!keyPointsByTerm.has(term)) keyPointsByTerm.set(term, []);
      keyPointsByTerm.get(term)!.push({ keyPoint, weight });
    }
    yield;
  }
  return (text) => {
    const cosines = new Float64Array(keyPoints.length);
    for (const [term, textWeight] of toUnitVector(text)) {
      for (const { keyPoint, weight } of keyPointsByTerm.get(term) ?? []) {
        // Rounding can carry the cosine of equal texts past 1.
        cosines[keyPoint] = Math.min(1, cosines[keyPoint] + textWeight * weight);
      }
    }
    return cosines;
  };
}

/** Texts are split into terms again when they are weighed, so that only the vocabulary stays in memory. */
function* fit(texts: readonly string[], countTerms: CountTerms): Steps<CountTerms> {
  const textsWithTerm = new Map<string, number>();
  for (const text of texts) {
    for (const term of countTerms(text).keys()) textsWithTerm.set(term, (textsWithTerm.get(term) ?? 0) + 1);
    yield;
  }
  return (text) => {
    const vector = countTerms(text);
    let squares = 0;
    for (const [term, count] of vector) {
      const weight = count * (1 + Math.log((1 + texts.length) / (1 + (textsWithTerm.get(term) ?? 0))));
      vector.set(term, weight);
      squares += weight * weight;
    }
    for (const [term, weight] of vector) vector.set(term, weight / Math.sqrt(squares));
    return vector;
  };
}
