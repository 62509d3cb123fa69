import type { EncoderSettings } from '../encoder-settings.js';
import { distanceBuckets, tokenInputs } from '../graph/encoder-inputs.js';
import { GraphSession, withShape } from '../graph/graph-session.js';
import { Checkpoint } from '../weights/checkpoint.js';
import { buildForwardGraph } from './build-forward-graph.js';
import type { Encoder } from './encoding-queue.js';
import { createReadout, splitByText } from './readouts.js';
import { TrainedParameters } from './trained-parameters.js';

export async function loadCheckpointEncoder(folder: string, settings: EncoderSettings): Promise<Encoder['encode']> {
  const checkpoint = new Checkpoint(folder);
  const trained = settings.adapters && new TrainedParameters(checkpoint, settings.adapters, settings.readout);
  const readOut = createReadout(settings.readout, checkpoint, trained);
  const session = await GraphSession.open(buildForwardGraph(checkpoint, settings.precision, trained));
  return async (batch) => {
    const { length } = batch[0];
    const [states] = await session.run({
      ...withShape([batch.length, length], tokenInputs(batch, checkpoint.description, settings.readout)),
      distanceBuckets: { shape: [1, length, length], values: distanceBuckets(length) },
    });
    return splitByText(states).map(readOut);
  };
}
