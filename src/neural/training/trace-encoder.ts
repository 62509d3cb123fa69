import type { Precision } from '../encoder-settings.js';
import type { Operation, OperationOf } from '../graph/describe-encoder.js';
import { traceAttention } from './trace-attention.js';
import { type TracedLinear, traceLinear } from './trace-linear.js';
import type { Traced } from './traced.js';
import type { TrainingGraph } from './training-graph.js';

export interface TracedEncoder {
  /** Of shape [tokens, width]: the texts lie end to end, without padding. */
  readonly states: string;
  /** Adds the reverse pass, which sets every adapter's gradient and stops at the first adapter. */
  pullIntoAdapters(gradient: string): void;
}

type Step = Exclude<Operation, { kind: 'embed' }>;

export function traceEncoder(graph: TrainingGraph, precision: Precision): TracedEncoder {
  const { operations } = graph.checkpoint.description;
  const values: Record<string, string> = {};
  /** The steps whose output depends on an adapter, by that output. */
  const tape = new Map<string, { inputs: string[]; traced: Traced | TracedLinear }>();
  for (const operation of operations) {
    if (operation.kind === 'embed') {
      values[operation.output] = graph.embed(operation);
      continue;
    }
    const inputs = [
      operation.input,
      ...(operation.kind === 'normalize' && operation.residual ? [operation.residual] : []),
    ];
    const traced = traceStep(
      graph,
      operation,
      sum(
        graph,
        inputs.map((input) => values[input]),
      ),
      precision,
    );
    values[operation.output] = traced.output;
    const adapted = inputs.filter((input) => tape.has(input));
    if (adapted.length > 0 || 'pullIntoAdapter' in traced) tape.set(operation.output, { inputs: adapted, traced });
  }

  const last = operations[operations.length - 1].output;
  return {
    states: values[last],
    pullIntoAdapters(gradient) {
      const terms: Record<string, string[]> = { [last]: [gradient] };
      for (const [output, { inputs, traced }] of [...tape].reverse()) {
        const byOutput = sum(graph, terms[output]);
        if (inputs.length === 0 && 'pullIntoAdapter' in traced) {
          traced.pullIntoAdapter(byOutput);
        } else {
          const byInput = traced.pullBack(byOutput);
          for (const input of inputs) (terms[input] ??= []).push(byInput);
        }
      }
    },
  };
}

function sum(graph: TrainingGraph, terms: string[]): string {
  return terms.reduce((total, term) => graph.node('Add', [total, term]));
}

function traceStep(graph: TrainingGraph, step: Step, input: string, precision: Precision): Traced | TracedLinear {
  switch (step.kind) {
    case 'linear':
      return traceLinear(graph, step, input, precision);
    case 'attention':
      return traceAttention(graph, step, input);
    case 'gelu':
      return traceGelu(graph, input);
    case 'normalize':
      return traceNormalize(graph, step, input);
  }
}

/** With u = x / √2, the slope is (1 + erf u) / 2 + u exp(-u²) / √π. */
function traceGelu(graph: TrainingGraph, input: string): Traced {
  return {
    output: graph.node('com.microsoft.Gelu', [input]),
    pullBack(gradient) {
      const u = graph.node('Mul', [input, graph.scalar(Math.SQRT1_2)]);
      const exponent = graph.node('Sub', [graph.scalar(Math.log(2 / Math.sqrt(Math.PI))), graph.node('Mul', [u, u])]);
      const varying = graph.node('Add', [
        graph.node('Erf', [u]),
        graph.node('Mul', [graph.node('Exp', [exponent]), u]),
      ]);
      const slope = graph.node('Mul', [graph.node('Add', [varying, graph.scalar(1)]), graph.scalar(0.5)]);
      return graph.node('Mul', [slope, gradient]);
    },
  };
}

function traceNormalize(graph: TrainingGraph, { module }: OperationOf<'normalize'>, input: string): Traced {
  const gain = graph.weight(`${module}.weight`);
  const [output, mean, inverseDeviation] = graph.nodeWithOutputs(
    'LayerNormalization',
    [input, gain, graph.weight(`${module}.bias`)],
    3,
    { epsilon: { float: graph.checkpoint.description.epsilon } },
  );
  return {
    output,
    pullBack(gradient) {
      const standard = graph.node('Mul', [graph.node('Sub', [input, mean]), inverseDeviation]);
      const byStandard = graph.node('Mul', [gradient, gain]);
      const along = graph.node('Mul', [standard, graph.reduce('Mean', graph.node('Mul', [byStandard, standard]))]);
      const centred = graph.node('Sub', [byStandard, graph.reduce('Mean', byStandard)]);
      return graph.node('Mul', [graph.node('Sub', [centred, along]), inverseDeviation]);
    },
  };
}
