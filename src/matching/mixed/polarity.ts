import { type Coefficients, logitOf } from '../head/logistic.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import { addScaled, dot } from '../vector-algebra.js';
import type { Contrast } from './simulated-comments.js';

/**
 * The line from the mean complaint to the mean praise, as a linear function of a text's vector. Those lie about 1 from
 * 0, where bare subjects such as "Parking" are.
 */
export function fitPolarity(contrasts: readonly Contrast[], vectors: Vectors): Coefficients {
  const clear = contrasts.filter((contrast) => !contrast.isNeitherPraiseNorComplaint);
  const meanOf = (textsOf: (contrast: Contrast) => readonly string[]): Float32Array =>
    clear
      .flatMap(textsOf)
      .reduce<Float32Array>(
        (mean, text, _, { length }) => addScaled(mean, vectors.get(text)!, 1 / length),
        new Float32Array(vectors.get(clear[0].name)!.length),
      );
  const direction = addScaled(
    meanOf((contrast) => contrast.for),
    meanOf(({ against }) => against),
    -1,
  );
  const scale = 2 / (dot(direction, direction) || 1);
  return [
    -dot(
      meanOf(({ name }) => [name]),
      direction,
    ),
    ...direction,
  ].map((value) => scale * value);
}

/** From -1 for a complaint or a demand to 1 for praise. A cosine hardly tells "friendly staff" from "rude staff". */
export function polarityOf(polarity: Coefficients, vector: Float32Array): number {
  return Math.tanh(logitOf(polarity, vector));
}
