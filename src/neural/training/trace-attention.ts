import type { OperationOf } from '../graph/describe-encoder.js';
import type { Traced } from './traced.js';
import type { TrainingGraph } from './training-graph.js';

/** Attention is the one operation that needs texts side by side, as `packTexts` arranges them. */
export function traceAttention(
  graph: TrainingGraph,
  { relativeBias }: OperationOf<'attention'>,
  input: string,
): Traced {
  const { heads, width } = graph.checkpoint.description;
  const headWidth = width / heads;
  const scale = 1 / Math.sqrt(headWidth);
  const swapMiddleAxes = (value: string): string => graph.node('Transpose', [value], { perm: { ints: [0, 2, 1, 3] } });
  /** From [tokens, width] to [rows, heads, row length, head width]. */
  const toRows = (tokens: string): string =>
    swapMiddleAxes(
      graph.node('Gather', [graph.reshape(tokens, 0, -1, headWidth), graph.input('tokenAtCell', 'int32')]),
    );
  const toTokens = (rows: string, tokenWidth: number): string =>
    graph.node('Gather', [graph.reshape(swapMiddleAxes(rows), -1, tokenWidth), graph.input('cellOfToken', 'int32')]);

  const thirds = { axis: { int: 1 }, num_outputs: { int: 3 } };
  const [queries, keys, values] = graph.nodeWithOutputs('Split', [toRows(input)], 3, thirds);
  const affinities = graph.product(queries, keys, { transposeB: true, scale });
  const masked = graph.node('Add', [affinities, graph.input('attentionMask', 'float32')]);
  const shares = graph.node('Softmax', [
    relativeBias ? graph.node('Add', [masked, graph.relativeBias(relativeBias)]) : masked,
  ]);
  return {
    output: toTokens(graph.product(shares, values), width),
    pullBack(gradient) {
      const byRows = toRows(gradient);
      const byShares = graph.product(byRows, values, { transposeB: true });
      const expected = graph.reduce('Sum', graph.node('Mul', [byShares, shares]));
      const byAffinities = graph.node('Mul', [shares, graph.node('Sub', [byShares, expected])]);
      const parts = [
        graph.product(byAffinities, keys, { scale }),
        graph.product(byAffinities, queries, { transposeA: true, scale }),
        graph.product(shares, byRows, { transposeA: true }),
      ];
      return toTokens(graph.node('Concat', parts, { axis: { int: 1 } }), 3 * width);
    },
  };
}
