import { type Coefficients, logitOf, sigmoid } from './logistic.js';

const MAX_ITERATIONS = 100;
/** Of a step. The error that is left is about its square. */
const TOLERANCE = 1e-5;
/** In standardised units. Keeps Newton's method from overshooting where it starts far from the optimum. */
const LARGEST_STEP = 1;
/** Keeps the intercept finite when all examples are of one class. */
const INTERCEPT_PENALTY = 1;

export interface LabeledPair {
  readonly features: readonly number[];
  readonly match: boolean;
}

/**
 * Minimises the summed log loss plus `penalty / 2` times the squared distance from `prior`, which is measured on
 * standardised features. So the fewer the examples, the closer it stays to the prior.
 */
export function fitLogistic(examples: readonly LabeledPair[], prior: Coefficients, penalty: number): Coefficients {
  if (examples.length === 0) return prior;
  const means = prior.slice(1).map((_, feature) => average(examples, ({ features }) => features[feature]));
  const scales = means.map((mean, feature) => {
    const deviation = Math.sqrt(average(examples, ({ features }) => (features[feature] - mean) ** 2));
    return deviation < 1e-6 ? 0 : 1 / deviation;
  });
  const rows = examples.map(({ features, match }) => ({
    inputs: Float64Array.of(1, ...features.map((value, feature) => (value - means[feature]) * scales[feature])),
    offset: logitOf(prior, features),
    target: Number(match),
  }));

  const shifts = prior.map(() => 0);
  const penalties = prior.map((_, index) => (index === 0 ? INTERCEPT_PENALTY : penalty));
  for (let iteration = 0; iteration < MAX_ITERATIONS; iteration++) {
    const step = newtonStep(rows, shifts, penalties);
    const size = Math.max(...step.map(Math.abs));
    step.forEach((value, index) => (shifts[index] -= value * Math.min(1, LARGEST_STEP / size)));
    if (size < TOLERANCE) break;
  }

  const weights = scales.map((scale, feature) => scale * shifts[feature + 1]);
  const intercept = weights.reduce((sum, weight, feature) => sum - weight * means[feature], shifts[0]);
  return [intercept, ...weights].map((shift, index) => prior[index] + shift);
}

function average<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0) / items.length;
}

function newtonStep(
  rows: readonly { inputs: Float64Array; offset: number; target: number }[],
  shifts: readonly number[],
  penalties: readonly number[],
): number[] {
  const gradient = shifts.map((shift, index) => penalties[index] * shift);
  const hessian = penalties.map((penalty, index) => new Float64Array(index + 1).fill(penalty, index));
  for (const { inputs, offset, target } of rows) {
    let logit = offset;
    for (let index = 0; index < inputs.length; index++) logit += inputs[index] * shifts[index];
    const probability = sigmoid(logit);
    for (let row = 0; row < inputs.length; row++) {
      gradient[row] += (probability - target) * inputs[row];
      const curvature = probability * (1 - probability) * inputs[row];
      const sums = hessian[row];
      for (let column = 0; column <= row; column++) sums[column] += curvature * inputs[column];
    }
  }
  return solveByCholesky(hessian, gradient);
}

/** `lower` is the lower triangle of a positive definite matrix. Both arguments are overwritten. */
function solveByCholesky(lower: Float64Array[], values: number[]): number[] {
  for (let row = 0; row < values.length; row++) {
    for (let column = 0; column <= row; column++) {
      let rest = lower[row][column];
      for (let index = 0; index < column; index++) rest -= lower[row][index] * lower[column][index];
      lower[row][column] = column === row ? Math.sqrt(rest) : rest / lower[column][column];
      if (column < row) values[row] -= lower[row][column] * values[column];
    }
    values[row] /= lower[row][row];
  }
  for (let row = values.length - 1; row >= 0; row--) {
    for (let later = row + 1; later < values.length; later++) values[row] -= lower[later][row] * values[later];
    values[row] /= lower[row][row];
  }
  return values;
}
