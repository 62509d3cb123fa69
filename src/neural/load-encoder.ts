import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { buildForwardGraph } from './build-forward-graph.js';
import { createTokenizer, type TokenizerDefinition } from './create-tokenizer.js';
import { describeEncoder, type EncoderConfig } from './describe-encoder.js';
import { ENCODER_INPUTS, type EncoderInput, type TokenBatch } from './encoder-inputs.js';
import { readSafetensors } from './read-safetensors.js';

/** A batch is too small to keep more threads busy. */
const MAX_THREADS = 8;

export interface Encoder {
  tokenize(text: string): number[];
  /** A unit vector for each text, which does not depend on the batch's other texts. Blocks the thread. */
  encode(batch: TokenBatch): Promise<Float32Array[]>;
}

/** Loads a checkpoint's folder into this process. Only the encoder's child process imports this module. */
export async function loadEncoder(folder: string, maxTokens: number): Promise<Encoder> {
  const readJson = async <T>(name: string): Promise<T> => JSON.parse(await readFile(join(folder, name), 'utf8')) as T;
  const checkpoint = await readSafetensors(join(folder, 'model.safetensors'));
  const description = describeEncoder(await readJson<EncoderConfig>('config.json'), checkpoint.names);
  const session = await InferenceSession.create(buildForwardGraph(description, checkpoint), {
    intraOpNumThreads: Math.min(availableParallelism(), MAX_THREADS),
    // Threads that spin between operators would take the cores from the server and the database.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  });
  const definition = await readJson<TokenizerDefinition>('tokenizer.json');
  return {
    tokenize: createTokenizer(definition, await readJson<object>('tokenizer_config.json'), maxTokens),
    async encode(batch) {
      const feeds = session.inputNames.map((name) => {
        const { shape, values } = ENCODER_INPUTS[name as EncoderInput](batch, description);
        return [name, new Tensor('int32', values, shape)] as const;
      });
      const outputs = await session.run(Object.fromEntries(feeds));
      const states = outputs[session.outputNames[0]].data as Float32Array;
      const size = states.length / batch.length;
      return batch.map((_, row) => poolToUnitVector(states.subarray(row * size, (row + 1) * size), description.width));
    },
  };
}

/** Mean pooling. It is done outside the graph, whose order of summing may vary with the batch's shape. */
function poolToUnitVector(states: Float32Array, width: number): Float32Array {
  const sums = new Float64Array(width);
  for (let start = 0; start < states.length; start += width) {
    for (let dimension = 0; dimension < width; dimension++) sums[dimension] += states[start + dimension];
  }
  const length = Math.sqrt(sums.reduce((squares, sum) => squares + sum * sum, 0));
  return new Float32Array(sums.map((sum) => sum / length));
}
