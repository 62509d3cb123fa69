// Readouts run outside the graph, whose order of summing may vary with the batch's shape.
import type { Readout } from '../encoder-settings.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import { readEntailmentClassifier } from '../weights/read-entailment-classifier.js';
import type { Weight } from '../weights/weight.js';
import type { TrainedParameters } from './trained-parameters.js';

/** From one text's token states, of shape [tokens, width]. */
type ReadOut = (states: Weight) => Float32Array;

export function splitByText({ shape: [texts, ...shape], values }: Weight): Weight[] {
  const size = values.length / texts;
  return Array.from({ length: texts }, (_, text) => ({
    shape,
    values: values.subarray(text * size, (text + 1) * size),
  }));
}

export function createReadout(readout: Readout, checkpoint: Checkpoint, trained: TrainedParameters | null): ReadOut {
  if (readout === 'vector') return poolToUnitVector;
  const pool = createFirstTokenPooler(checkpoint);
  if (readout === 'logit') {
    if (!trained) throw new Error('a logit needs trained parameters');
    const { weight, bias } = trained.layout.unit;
    return (states) => applyLinear(trained.read(weight), trained.read(bias).values, pool(states));
  }
  const classifier = readEntailmentClassifier(checkpoint);
  if (!classifier) throw new Error('it has no classifier with a label "entailment"');
  return (states) => {
    const logits = applyLinear(classifier.weight, classifier.bias, pool(states));
    return Float32Array.of(1 / logits.reduce((sum, logit) => sum + Math.exp(logit - logits[classifier.entailment]), 0));
  };
}

export function poolToUnitVector({ shape: [, width], values }: Weight): Float32Array {
  const sums = new Float64Array(width);
  for (let start = 0; start < values.length; start += width) {
    for (let dimension = 0; dimension < width; dimension++) sums[dimension] += values[start + dimension];
  }
  const length = Math.sqrt(sums.reduce((squares, sum) => squares + sum * sum, 0));
  return new Float32Array(sums.map((sum) => sum / length));
}

function createFirstTokenPooler(checkpoint: Checkpoint): ReadOut {
  const { pooler, width } = checkpoint.description;
  if (!pooler) return ({ values }) => values.subarray(0, width);
  const [weight, bias] = [checkpoint.weight(`${pooler}.weight`), checkpoint.weight(`${pooler}.bias`)];
  return ({ values }) => applyLinear(weight, bias.values, values).map(Math.tanh);
}

function applyLinear({ shape: [, inputs], values }: Weight, bias: Float32Array, input: Float32Array): Float32Array {
  return bias.map((start, output) => {
    let sum = start;
    for (let index = 0; index < inputs; index++) sum += values[output * inputs + index] * input[index];
    return sum;
  });
}
