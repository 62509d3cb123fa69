import type { Precision } from '../encoder-settings.js';
import type { Weight } from '../weights/weight.js';
import type { OnnxGraph } from './onnx-graph.js';

/** Seven bits keep AVX2's multiply-add from saturating, so every processor gives the same sums. */
const LARGEST_WEIGHT = 63;
const LARGEST_ACTIVATION = 127;
const ACTIVATION_ZERO = 128;
/** Keeps a row of zeros from being divided by zero. */
const SMALLEST_RANGE = 1e-20;

/**
 * The product of each token's row and a matrix of shape [outputs, inputs], as PyTorch keeps it. No row affects another.
 * `floor`, a size that no negative input exceeds, saves a pass over the input.
 */
export function multiplyByConstant(
  graph: OnnxGraph,
  input: string,
  matrix: Weight,
  precision: Precision,
  floor?: number,
): string {
  if (precision === 'float32') return graph.node('MatMul', [input, graph.constant(transpose(matrix))]);
  const { levels, steps } = quantizeRows(matrix);
  const largest = graph.reduce('Max', floor === undefined ? graph.node('Abs', [input]) : input);
  const range = graph.node('Clip', [largest, graph.scalar(floor ?? SMALLEST_RANGE)]);
  const step = graph.scalar(1 / LARGEST_ACTIVATION);
  const zero = graph.constant({ shape: [], values: Uint8Array.of(ACTIVATION_ZERO) });
  const scaled = graph.node('Mul', [input, graph.node('Reciprocal', [range])]);
  const product = graph.node('com.microsoft.MatMulIntegerToFloat', [
    graph.node('QuantizeLinear', [scaled, step, zero]),
    graph.constant(transpose({ shape: matrix.shape, values: levels })),
    step,
    graph.constant({ shape: [steps.length], values: steps }),
    zero,
  ]);
  return graph.node('Mul', [product, range]);
}

export function transpose<Values extends Float32Array | Int8Array>(matrix: {
  shape: readonly number[];
  values: Values;
}): { shape: number[]; values: Values } {
  const [[rows, columns], values] = [matrix.shape, matrix.values];
  const transposed = values.slice() as Values;
  const band = 16;
  for (let firstRow = 0; firstRow < rows; firstRow += band) {
    const endRow = Math.min(rows, firstRow + band);
    for (let column = 0; column < columns; column++) {
      for (let row = firstRow; row < endRow; row++) transposed[column * rows + row] = values[row * columns + column];
    }
  }
  return { shape: [columns, rows], values: transposed };
}

function quantizeRows({ shape: [rows, columns], values }: Weight): { levels: Int8Array; steps: Float32Array } {
  const [levels, steps] = [new Int8Array(values.length), new Float32Array(rows)];
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let range = SMALLEST_RANGE;
    for (let at = start; at < end; at++) {
      const size = Math.abs(values[at]);
      if (size > range) range = size;
    }
    steps[row] = range / LARGEST_WEIGHT;
    for (let at = start, step = steps[row]; at < end; at++) levels[at] = Math.floor(values[at] / step + 0.5);
  }
  return { levels, steps };
}
