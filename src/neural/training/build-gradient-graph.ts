import type { Precision, Readout } from '../encoder-settings.js';
import type { Checkpoint } from '../weights/checkpoint.js';
import type { ParameterLayout } from '../weights/parameter-layout.js';
import { traceEncoder } from './trace-encoder.js';
import type { Traced } from './traced.js';
import { TrainingGraph } from './training-graph.js';

/**
 * One ONNX model for the forward pass, the loss and the reverse pass, so that no activation leaves the runtime.
 * `batchFeeds` makes its inputs. Its outputs are the examples' logits, the loss and the parameters' gradient.
 */
export function buildGradientGraph(
  checkpoint: Checkpoint,
  layout: ParameterLayout,
  readout: Readout,
  precision: Precision,
): Uint8Array {
  const graph = new TrainingGraph(checkpoint, layout);
  const encoder = traceEncoder(graph, precision);
  const stages = [traceMixing('pooling'), readout === 'vector' ? traceCosines : tracePooler, traceUnit];
  const tape: Traced[] = [];
  for (const stage of stages) tape.push(stage(graph, tape.at(-1)?.output ?? encoder.states));
  const logits = tape[tape.length - 1].output;
  const { loss, gradient } = addLoss(graph, logits);
  encoder.pullIntoAdapters(tape.reduceRight((byOutput, traced) => traced.pullBack(byOutput), gradient));
  return graph.serialize([logits, loss, graph.flatGradient()]);
}

/** Averages or picks rows, by a matrix that the batch supplies. */
function traceMixing(name: string): (graph: TrainingGraph, rows: string) => Traced {
  return (graph, rows) => {
    const matrix = graph.input(name, 'float32');
    return {
      output: graph.product(matrix, rows),
      pullBack: (gradient) => graph.product(matrix, gradient, { transposeA: true }),
    };
  };
}

/** Of shape [examples, 1]. */
function traceCosines(graph: TrainingGraph, vectors: string): Traced {
  const lengths = graph.reduce('L2', vectors);
  const units = graph.node('Div', [vectors, lengths]);
  const [first, second] = ['firstInputs', 'secondInputs'].map((name) => traceMixing(name)(graph, units));
  return {
    output: graph.reduce('Sum', graph.node('Mul', [first.output, second.output])),
    pullBack(gradient) {
      const byUnits = graph.node('Add', [
        first.pullBack(graph.node('Mul', [second.output, gradient])),
        second.pullBack(graph.node('Mul', [first.output, gradient])),
      ]);
      const along = graph.node('Mul', [units, graph.reduce('Sum', graph.node('Mul', [byUnits, units]))]);
      return graph.node('Div', [graph.node('Sub', [byUnits, along]), lengths]);
    },
  };
}

/** Of shape [examples, width]. */
function tracePooler(graph: TrainingGraph, firstTokens: string): Traced {
  const { pooler } = graph.checkpoint.description;
  const picked = traceMixing('firstInputs')(graph, firstTokens);
  if (!pooler) return picked;
  const matrix = graph.weight(`${pooler}.weight`);
  const product = graph.product(picked.output, matrix, { transposeB: true });
  const output = graph.node('Tanh', [graph.node('Add', [product, graph.weight(`${pooler}.bias`)])]);
  return {
    output,
    pullBack(gradient) {
      const slope = graph.node('Sub', [graph.scalar(1), graph.node('Mul', [output, output])]);
      return picked.pullBack(graph.product(graph.node('Mul', [gradient, slope]), matrix));
    },
  };
}

/** Of shape [1, examples]. */
function traceUnit(graph: TrainingGraph, features: string): Traced {
  const { unit } = graph.layout;
  const weight = graph.parameter(unit.weight);
  return {
    output: graph.node('Add', [graph.product(weight, features, { transposeB: true }), graph.parameter(unit.bias)]),
    pullBack(gradient) {
      graph.setGradient(unit.weight, graph.product(gradient, features));
      graph.setGradient(unit.bias, graph.reduce('Sum', gradient));
      return graph.product(gradient, weight, { transposeA: true });
    },
  };
}

/** Binary cross-entropy over the examples, plus softmax cross-entropy over the contests, which are rows. */
function addLoss(graph: TrainingGraph, logits: string): { loss: string; gradient: string } {
  const [targets, weights, contestMask, contestTargets] = ['targets', 'weights', 'contestMask', 'contestTargets'].map(
    (name) => graph.input(name, 'float32'),
  );
  const weigh = (values: string): string => graph.node('Mul', [values, weights]);
  const binaryLoss = graph.node('Sub', [graph.node('Softplus', [logits]), graph.node('Mul', [logits, targets])]);
  const binaryGradient = graph.node('Sub', [graph.node('Sigmoid', [logits]), targets]);

  const entered = graph.node('Add', [logits, contestMask]);
  const likelihood = graph.node('Mul', [graph.node('LogSoftmax', [entered]), contestTargets]);
  const predicted = graph.node('Mul', [graph.node('Softmax', [entered]), graph.reduce('Sum', contestTargets)]);
  const contestGradient = graph.node('ReduceSum', [graph.node('Sub', [predicted, contestTargets]), graph.integers(0)]);
  return {
    loss: graph.node('Sub', [graph.node('ReduceSum', [weigh(binaryLoss)]), graph.node('ReduceSum', [likelihood])]),
    gradient: graph.node('Add', [weigh(binaryGradient), contestGradient]),
  };
}
