import { createHash } from 'node:crypto';
import { KpgraphError } from '../domain/errors.js';
import { EncoderProcess } from './encoder-process.js';
import { type ModelSources, obtainModel } from './obtain-model.js';
import type { PinnedModel } from './pinned-model.js';

/** Part of the fingerprint. Change it with any change to the code that alters a text's vector. */
const METHOD = 'float32, mean pooling, unit length, version 1';

/** Turns texts into unit vectors. The model is obtained and started on first use, and again after any failure. */
export class SentenceEncoder {
  /** Of everything but the text that a vector depends on. */
  readonly fingerprint: string;
  private running: EncoderProcess | null = null;
  private starting: Promise<EncoderProcess> | null = null;
  private readonly closing = new AbortController();

  constructor(
    private readonly model: PinnedModel,
    private readonly maxTokens: number,
    private readonly sources: ModelSources,
  ) {
    const identity = [METHOD, maxTokens, model.files.map(({ name, sha256 }) => [name, sha256])];
    this.fingerprint = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
  }

  /** The texts travel in one message, so pass a few thousand at most. `onProgress` counts distinct texts. */
  async encode(texts: readonly string[], onProgress?: (done: number) => void): Promise<Float32Array[]> {
    if (texts.length === 0) return [];
    const child = this.running?.ended === false ? this.running : await this.startOnce();
    try {
      return await child.encode(texts, onProgress);
    } catch (error) {
      this.closing.signal.throwIfAborted();
      throw new KpgraphError(
        'MODEL_UNAVAILABLE',
        `Cannot run ${this.model.repository}: ${(error as Error).message}. Try again. If it keeps failing, check ` +
          'that there is free memory and that onnxruntime-node supports this platform.',
      );
    }
  }

  /** Ends a download and the encoder's process. Requests that are still running, and later ones, are rejected. */
  async close(): Promise<void> {
    this.closing.abort(new KpgraphError('MODEL_UNAVAILABLE', 'kpgraph is shutting down. Try again once it is back.'));
    await this.starting?.catch(() => {});
    await this.running?.close();
  }

  private startOnce(): Promise<EncoderProcess> {
    this.starting ??= this.start().finally(() => (this.starting = null));
    return this.starting;
  }

  private async start(): Promise<EncoderProcess> {
    const folder = await obtainModel(this.model, this.sources, this.closing.signal);
    this.closing.signal.throwIfAborted();
    this.running = new EncoderProcess(folder, this.maxTokens);
    return this.running;
  }
}
