import type { AdapterShape, EncoderSettings } from '../encoder-settings.js';
import { GraphSession } from '../graph/graph-session.js';
import { Checkpoint } from '../weights/checkpoint.js';
import { ParameterLayout } from '../weights/parameter-layout.js';
import { TextTokenizer } from '../weights/text-tokenizer.js';
import { batchFeeds } from './batch-feeds.js';
import { buildGradientGraph } from './build-gradient-graph.js';
import { initialParameters } from './initial-parameters.js';
import type { TrainingBatch } from './training-batch.js';

export interface GradientSetup extends Omit<EncoderSettings, 'adapters'>, AdapterShape {
  readonly folder: string;
}

export interface Differentiation {
  /** For each example. */
  logits: Float32Array;
  loss: number;
  /** Of the loss, laid out like the parameters. */
  gradient: Float32Array;
}

export type GradientService = {
  initialize(seed: number): Promise<Float32Array>;
  differentiate(input: { batch: TrainingBatch; parameters: Float32Array }): Promise<Differentiation>;
};

export async function openGradientService(setup: GradientSetup): Promise<GradientService> {
  const { folder, readout, precision } = setup;
  const checkpoint = new Checkpoint(folder);
  const layout = new ParameterLayout(checkpoint, setup, readout);
  const tokenizer = new TextTokenizer(folder, setup);
  const session = await GraphSession.open(buildGradientGraph(checkpoint, layout, readout, precision));
  return {
    initialize: (seed) => Promise.resolve(initialParameters(checkpoint, layout, readout, seed)),
    async differentiate({ batch, parameters }) {
      const tokens = batch.inputs.map((input) => tokenizer.tokenize(input));
      const [logits, loss, gradient] = await session.run({
        ...batchFeeds(batch, tokens, checkpoint.description, readout),
        parameters: { shape: [parameters.length], values: new Float32Array(parameters) },
      });
      return { logits: logits.values, loss: loss.values[0], gradient: gradient.values };
    },
  };
}
