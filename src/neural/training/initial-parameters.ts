import type { Readout } from '../encoder-settings.js';
import { SeededRandom } from '../../domain/seeded-random.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import type { ParameterLayout } from '../weights/parameter-layout.js';
import { readEntailmentClassifier } from '../weights/read-entailment-classifier.js';

const COSINE_UNIT = { weight: 10, bias: -3 };
/** An entailment classifier is far too sure of itself on another task. */
const ENTAILMENT_DAMPING = 0.5;

/** Adapters that change nothing yet. A pair's unit starts from the checkpoint's entailment classifier, if any. */
export function initialParameters(
  checkpoint: Checkpoint,
  layout: ParameterLayout,
  readout: Readout,
  seed: number,
): Float32Array {
  const random = new SeededRandom(seed);
  const parameters = new Float32Array(layout.length);
  const { weight, bias } = layout.unit;
  for (const { start, end, shape } of [...[...layout.adapters.values()].map(({ down }) => down), weight]) {
    for (let index = start; index < end; index++) parameters[index] = (2 * random.next() - 1) / Math.sqrt(shape[1]);
  }
  if (readout === 'vector') {
    parameters[weight.start] = COSINE_UNIT.weight;
    parameters[bias.start] = COSINE_UNIT.bias;
    return parameters;
  }
  const classifier = readEntailmentClassifier(checkpoint);
  if (!classifier) return parameters;
  const [classes, width] = classifier.weight.shape;
  parameters.fill(0, weight.start, weight.end);
  classifier.weight.values.forEach((value, index) => {
    const sign = Math.floor(index / width) === classifier.entailment ? 1 : -1 / (classes - 1);
    parameters[weight.start + (index % width)] += ENTAILMENT_DAMPING * sign * value;
  });
  return parameters;
}
