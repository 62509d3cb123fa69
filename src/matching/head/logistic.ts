/** A logistic regression's intercept, and then a weight for each feature. */
export type Coefficients = readonly number[];

export function sigmoid(logit: number): number {
  return 1 / (1 + Math.exp(-logit));
}

export function logitOf(coefficients: Coefficients, features: ArrayLike<number>): number {
  let logit = coefficients[0];
  for (let feature = 0; feature < features.length; feature++) logit += coefficients[feature + 1] * features[feature];
  return logit;
}

export function interpolate(from: Coefficients, to: Coefficients, share: number): Coefficients {
  return from.map((value, index) => value + share * (to[index] - value));
}
