import type { EncoderSettings } from '../encoder-settings.js';
import { POOL_SIZE } from '../graph/session-pool.js';
import { TextTokenizer } from '../weights/text-tokenizer.js';
import { EncodingQueue } from './encoding-queue.js';
import { loadCheckpointEncoder } from './load-checkpoint-encoder.js';
import { loadExportedEncoder } from './load-exported-encoder.js';

export interface EncoderSetup extends EncoderSettings {
  readonly folder: string;
  /** Whether the folder's ONNX file is run, in place of a graph made from its weights. */
  readonly exported: boolean;
}

export type EncoderService = {
  encode(inputs: readonly string[], onProgress: (done: number) => void): Promise<Float32Array[]>;
  findCut(texts: readonly string[]): Promise<boolean[]>;
};

/** The weights are loaded when the first text is to be encoded. */
export function openEncoderService(setup: EncoderSetup): EncoderService {
  const tokenizer = new TextTokenizer(setup.folder, setup);
  let loaded: ReturnType<typeof loadCheckpointEncoder> | undefined;
  const queue = new EncodingQueue({
    // One more batch is kept ready, so that no session waits for its next.
    concurrency: POOL_SIZE + 1,
    tokenize: (input) => tokenizer.tokenize(input),
    async encode(batch) {
      loaded ??= setup.exported ? loadExportedEncoder(setup.folder) : loadCheckpointEncoder(setup.folder, setup);
      return loaded(batch);
    },
  });
  return {
    encode: (inputs, onProgress) => queue.encode(inputs, onProgress),
    findCut: (texts) => Promise.resolve(texts.map((text) => tokenizer.isCut(text))),
  };
}
