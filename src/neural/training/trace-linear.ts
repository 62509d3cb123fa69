import type { Precision } from '../encoder-settings.js';
import type { OperationOf } from '../graph/describe-encoder.js';
import { multiplyByConstant, transpose } from '../graph/multiply-by-constant.js';
import type { Traced } from './traced.js';
import type { TrainingGraph } from './training-graph.js';

export interface TracedLinear extends Traced {
  /** Sets the adapter's gradients alone. `pullBack` does that too. */
  pullIntoAdapter(gradient: string): void;
}

/** The checkpoint's matrix is frozen, so it needs no gradient. Rounding to int8 counts as the identity. */
export function traceLinear(
  graph: TrainingGraph,
  { output, modules }: OperationOf<'linear'>,
  input: string,
  precision: Precision,
): Traced | TracedLinear {
  const { checkpoint, layout } = graph;
  const product = multiplyByConstant(graph, input, checkpoint.stacked(modules, 'weight'), precision);
  const frozen: Traced = {
    output: graph.node('Add', [product, graph.constant(checkpoint.stacked(modules, 'bias'))]),
    pullBack: (gradient) =>
      multiplyByConstant(graph, gradient, transpose(checkpoint.stacked(modules, 'weight')), precision),
  };
  const adapter = layout.adapters.get(output);
  if (!adapter) return frozen;

  const [down, up] = [graph.parameter(adapter.down), graph.parameter(adapter.up)];
  const narrow = graph.product(input, down, { transposeB: true, scale: layout.scale });
  const pullIntoAdapter = (gradient: string): string => {
    const narrowGradient = graph.product(gradient, up, { transposeB: true, scale: layout.scale });
    graph.setGradient(adapter.up, graph.product(narrow, gradient, { transposeA: true }));
    graph.setGradient(adapter.down, graph.product(narrowGradient, input, { transposeA: true }));
    return narrowGradient;
  };
  return {
    output: graph.node('Gemm', [narrow, up, frozen.output]),
    pullIntoAdapter,
    pullBack: (gradient) => graph.node('Gemm', [pullIntoAdapter(gradient), down, frozen.pullBack(gradient)]),
  };
}
