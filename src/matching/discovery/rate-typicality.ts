import type { Steps } from '../../domain/steps.js';
import { logitOf, sigmoid } from '../head/logistic.js';
import type { Similarities } from './compare-texts.js';
import { mapInSteps } from './map-in-steps.js';
import { meanOf, usualOf } from './matrix.js';

const NEIGHBOURS = 10;
/** The similarity at which one text is as likely as not to state the point of another. */
const SAME_POINT = 0.72;
/** Fitted on ArgKP's dev topics, to whether an argument matches exactly one of the experts' key points. */
const COEFFICIENTS = [-2.29, 5.11, 0.79, -6.58, -4.42];

/**
 * For each text of the sample, the chance that it makes one clear point that a person would list. Such a text has
 * close neighbours, without being near to everything.
 */
export function* rateTypicality({ sampleSize, cosines, smoothed, centralities }: Similarities): Steps<number[]> {
  const usual = yield* usualOf(smoothed, sampleSize);
  return yield* mapInSteps(cosines.slice(0, sampleSize), (_, own) => {
    const [direct, blended] = [cosines, smoothed].map((matrix) =>
      matrix[own].subarray(0, sampleSize).filter((_value, other) => other !== own),
    );
    const density = meanOf(direct.sort().subarray(-NEIGHBOURS));
    const alike = blended.reduce((sum, similarity) => sum + sigmoid(18 * (similarity - SAME_POINT)), 0);
    return sigmoid(logitOf(COEFFICIENTS, [density, Math.log1p(alike), centralities[own], usual]));
  });
}
