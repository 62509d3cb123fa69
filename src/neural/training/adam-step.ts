const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.999;
const EPSILON = 1e-8;
const LARGEST_GRADIENT_NORM = 1;

export interface AdamState {
  readonly parameters: Float32Array;
  /** Running means of the gradient and of its square. */
  readonly means: Float32Array;
  readonly squares: Float32Array;
}

/** Adam (Kingma and Ba, 2015) in place, on the gradient with its norm clipped. `step` counts from 1. */
export function adamStep(state: AdamState, gradient: Float32Array, step: number, learningRate: number): void {
  const { parameters, means, squares } = state;
  const norm = Math.sqrt(gradient.reduce((sum, value) => sum + value * value, 0));
  if (!Number.isFinite(norm)) throw new Error('the gradient is not finite');
  const clip = Math.min(1, LARGEST_GRADIENT_NORM / norm);
  const stride = learningRate / (1 - MEAN_DECAY ** step);
  const squareCorrection = 1 / (1 - SQUARE_DECAY ** step);
  for (let index = 0; index < parameters.length; index++) {
    const value = clip * gradient[index];
    means[index] = MEAN_DECAY * means[index] + (1 - MEAN_DECAY) * value;
    squares[index] = SQUARE_DECAY * squares[index] + (1 - SQUARE_DECAY) * value * value;
    parameters[index] -= (stride * means[index]) / (Math.sqrt(squareCorrection * squares[index]) + EPSILON);
  }
}
