import type { Precision } from '../encoder-settings.js';
import type { Weight } from '../weights/weight.js';
import type { OnnxGraph } from './onnx-graph.js';

/** Seven bits keep AVX2's multiply-add from saturating, so every processor gives the same sums. */
const LARGEST_WEIGHT = 63;
const LARGEST_ACTIVATION = 127;
const ACTIVATION_ZERO = 128;
/** Keeps a row of zeros from being divided by zero. */
const SMALLEST_RANGE = 1e-20;

/** The product of each token's row and a matrix of shape [inputs, outputs]. No row affects another. */
export function multiplyByConstant(graph: OnnxGraph, input: string, matrix: Weight, precision: Precision): string {
  if (precision === 'float32') return graph.node('MatMul', [input, graph.constant(matrix)]);
  const { levels, steps } = quantizeColumns(matrix);
  const range = graph.node('Add', [graph.reduce('Max', graph.node('Abs', [input])), graph.scalar(SMALLEST_RANGE)]);
  const step = graph.scalar(1 / LARGEST_ACTIVATION);
  const zero = graph.constant({ shape: [], values: Uint8Array.of(ACTIVATION_ZERO) });
  const scaled = graph.node('Mul', [input, graph.node('Reciprocal', [range])]);
  const product = graph.node('com.microsoft.MatMulIntegerToFloat', [
    graph.node('QuantizeLinear', [scaled, step, zero]),
    graph.constant({ shape: matrix.shape, values: levels }),
    step,
    graph.constant({ shape: [steps.length], values: steps }),
    zero,
  ]);
  return graph.node('Mul', [product, range]);
}

/** PyTorch keeps a matrix as [outputs, inputs]. */
export function transpose({ shape: [rows, columns], values }: Weight): Weight {
  const transposed = new Float32Array(values.length);
  const band = 16;
  for (let firstRow = 0; firstRow < rows; firstRow += band) {
    const endRow = Math.min(rows, firstRow + band);
    for (let column = 0; column < columns; column++) {
      for (let row = firstRow; row < endRow; row++) transposed[column * rows + row] = values[row * columns + column];
    }
  }
  return { shape: [columns, rows], values: transposed };
}

function quantizeColumns({ shape: [, columns], values }: Weight): { levels: Int8Array; steps: Float32Array } {
  const ranges = new Float32Array(columns).fill(SMALLEST_RANGE);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      const size = Math.abs(values[start + column]);
      if (size > ranges[column]) ranges[column] = size;
    }
  }
  const steps = ranges.map((range) => range / LARGEST_WEIGHT);
  const levels = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) {
      levels[start + column] = Math.floor(values[start + column] / steps[column] + 0.5);
    }
  }
  return { levels, steps };
}
