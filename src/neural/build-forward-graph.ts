import type { EncoderDescription, Operation } from './describe-encoder.js';
import type { EncoderInput } from './encoder-inputs.js';
import { OnnxGraph } from './onnx-graph.js';
import type { Checkpoint, Weight } from './read-safetensors.js';

type OperationOf<Kind> = Extract<Operation, { kind: Kind }>;

/** A float32 ONNX model whose one output is the token states, of shape [batch, tokens, width]. */
export function buildForwardGraph(description: EncoderDescription, checkpoint: Checkpoint): Uint8Array {
  const pass = new ForwardPass(description, checkpoint);
  const outputs = description.operations.map((operation) => pass.add(operation));
  return pass.graph.serialize(outputs.slice(-1));
}

class ForwardPass {
  readonly graph = new OnnxGraph();
  /** Computed once, since all layers share it. */
  private attentionBias: string | undefined;

  constructor(
    private readonly description: EncoderDescription,
    private readonly checkpoint: Checkpoint,
  ) {}

  add(operation: Operation): string {
    switch (operation.kind) {
      case 'embed':
        return this.embed(operation);
      case 'linear':
        return this.linear(operation);
      case 'attention':
        return this.attention(operation);
      case 'gelu':
        return this.graph.node('com.microsoft.Gelu', [operation.input], operation.output);
      case 'normalize':
        return this.normalize(operation);
    }
  }

  private embed({ output, words, positions, tokenTypes }: OperationOf<'embed'>): string {
    const terms = [this.lookUp(words, 'tokens'), this.lookUp(positions, 'positions')];
    if (tokenTypes) terms.push(this.lookUp(tokenTypes, 'tokenTypes'));
    return this.graph.node('Sum', terms, output);
  }

  private linear({ output, input, modules }: OperationOf<'linear'>): string {
    const matrix = transposeSideBySide(modules.map((module) => this.checkpoint.weight(`${module}.weight`)));
    const biases = modules.flatMap((module) => [...this.checkpoint.weight(`${module}.bias`).values]);
    const bias = this.graph.constant(`${output}.bias`, { shape: [biases.length], values: Float32Array.from(biases) });
    const factors = [input, this.graph.constant(`${output}.matrix`, matrix)];
    return this.graph.node('Add', [this.graph.node('MatMul', factors, `${output}.product`), bias], output);
  }

  private attention({ output, input, relativeBias }: OperationOf<'attention'>): string {
    const parts = ['query', 'key', 'value'].map((part) => `${output}.${part}`);
    const inputs = this.graph.nodeWithOutputs('Split', [input], parts, { axis: { int: 2 }, num_outputs: { int: 3 } });
    const biasInputs: string[] = [];
    if (relativeBias) {
      this.attentionBias ??= this.graph.node(
        'Transpose',
        [this.lookUp(relativeBias, 'distanceBuckets')],
        `${relativeBias}.byHead`,
        { perm: { ints: [0, 3, 1, 2] } },
      );
      // The operator's projection bias and padding mask come first, and are not used.
      biasInputs.push('', '', this.attentionBias);
    }
    return this.graph.node('com.microsoft.MultiHeadAttention', [...inputs, ...biasInputs], output, {
      num_heads: { int: this.description.heads },
    });
  }

  private normalize({ output, input, residual, module }: OperationOf<'normalize'>): string {
    const parameters = [this.parameter(`${module}.weight`), this.parameter(`${module}.bias`)];
    const attributes = { epsilon: { float: this.description.epsilon } };
    return residual === null
      ? this.graph.node('LayerNormalization', [input, ...parameters], output, attributes)
      : this.graph.node('com.microsoft.SkipLayerNormalization', [input, residual, ...parameters], output, attributes);
  }

  private lookUp(table: string, input: EncoderInput): string {
    const inputs = [this.parameter(`${table}.weight`), this.graph.integerInput(input)];
    return this.graph.node('Gather', inputs, `${table}.rows`);
  }

  private parameter(name: string): string {
    return this.graph.constant(name, this.checkpoint.weight(name));
  }
}

/** PyTorch keeps a matrix as [outputs, inputs], and MatMul wants [inputs, outputs]. The matrices have one shape. */
function transposeSideBySide(matrices: readonly Weight[]): Weight {
  const [outputs, inputs] = matrices[0].shape;
  const columns = outputs * matrices.length;
  const transposed = new Float32Array(inputs * columns);
  matrices.forEach(({ values }, index) => {
    for (let input = 0; input < inputs; input++) {
      const start = input * columns + index * outputs;
      for (let output = 0; output < outputs; output++) transposed[start + output] = values[output * inputs + input];
    }
  });
  return { shape: [inputs, columns], values: transposed };
}
