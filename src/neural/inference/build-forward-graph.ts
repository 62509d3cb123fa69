import type { Precision } from '../encoder-settings.js';
import type { Operation, OperationOf } from '../graph/describe-encoder.js';
import { EncoderGraph } from '../graph/encoder-graph.js';
import { multiplyByConstant } from '../graph/multiply-by-constant.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import type { TrainedParameters } from './trained-parameters.js';

/** No GELU is further below 0. */
const GELU_FLOOR = 0.171;

/**
 * An ONNX model whose one output is the token states, of shape [batch, tokens, width]. It is given its words' vectors,
 * since that table can be most of a model, and each session would hold a copy.
 */
export function buildForwardGraph(
  checkpoint: Checkpoint,
  precision: Precision,
  trained: TrainedParameters | null,
): Uint8Array {
  const pass = new ForwardPass(new EncoderGraph(checkpoint), precision, trained);
  const outputs = checkpoint.description.operations.map((operation) => pass.add(operation));
  return pass.graph.serialize(outputs.slice(-1));
}

class ForwardPass {
  /** The graph's value for each activation. */
  private readonly values: Record<string, string> = {};
  /** A linear layer's value lacks its bias, which the operator that reads it can add in passing. */
  private readonly biases: Record<string, string> = {};
  private readonly floors: Record<string, number> = {};

  constructor(
    readonly graph: EncoderGraph,
    private readonly precision: Precision,
    private readonly trained: TrainedParameters | null,
  ) {}

  add(operation: Operation): string {
    return (this.values[operation.output] = this.emit(operation));
  }

  private emit(operation: Operation): string {
    switch (operation.kind) {
      case 'embed':
        return this.graph.embed(operation, this.graph.input('wordVectors', 'float32'));
      case 'linear':
        return this.linear(operation);
      case 'attention':
        return this.attention(operation);
      case 'gelu':
        return this.gelu(operation);
      case 'normalize':
        return this.normalize(operation);
    }
  }

  private linear({ output, input, modules }: OperationOf<'linear'>): string {
    const { graph } = this;
    const matrix = graph.checkpoint.stacked(modules, 'weight');
    this.trained?.mergeInto(matrix, output);
    this.biases[output] = graph.constant(graph.checkpoint.stacked(modules, 'bias'));
    return multiplyByConstant(graph, this.values[input], matrix, this.precision, this.floors[input]);
  }

  /** The approximation by tanh is off by less than int8's rounding. */
  private gelu({ input, output }: OperationOf<'gelu'>): string {
    this.floors[output] = GELU_FLOOR;
    const operator = this.precision === 'int8' ? 'com.microsoft.FastGelu' : 'com.microsoft.BiasGelu';
    return this.graph.node(operator, [this.values[input], this.biases[input]]);
  }

  private attention({ input, relativeBias }: OperationOf<'attention'>): string {
    const { graph } = this;
    const inputs = graph.nodeWithOutputs('Split', [this.values[input]], 3, {
      axis: { int: 2 },
      num_outputs: { int: 3 },
    });
    inputs.push(this.biases[input]);
    // The operator's padding mask comes first, and is not used.
    if (relativeBias) inputs.push('', graph.relativeBias(relativeBias));
    return graph.node('com.microsoft.MultiHeadAttention', inputs, {
      num_heads: { int: graph.checkpoint.description.heads },
    });
  }

  private normalize({ input, residual, module }: OperationOf<'normalize'>): string {
    const { graph, values } = this;
    const parameters = [graph.weight(`${module}.weight`), graph.weight(`${module}.bias`)];
    const sum =
      residual === null
        ? values[input]
        : graph.node('Add', [graph.node('Add', [values[input], this.biases[input]]), values[residual]]);
    return graph.node('LayerNormalization', [sum, ...parameters], {
      epsilon: { float: graph.checkpoint.description.epsilon },
    });
  }
}
