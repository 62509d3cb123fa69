import { KpgraphError } from '../../domain/errors.js';
import { digest } from '../digest.js';
import type { EncoderSettings } from '../encoder-settings.js';
import { isExported, type PinnedModel } from '../hub/pinned-model.js';
import { type ModelSources, obtainModel } from '../obtain-model.js';
import { ServiceProcess } from '../process/service-process.js';
import type { EncoderService, EncoderSetup } from './open-encoder-service.js';

/** Part of the fingerprint. Raise it with any change to the code that alters an output. */
const METHOD_VERSION = 4;

/** The opening and closing token, and a word marker that some tokenizers put first. */
const ADDED_TOKENS = 3;
const TEXTS_PER_CUT_CHECK = 200;

export interface EncoderDefinition extends EncoderSettings {
  readonly base: PinnedModel;
}

/** Turns texts, or joined pairs, into vectors. The model is obtained and started on first use, and after a failure. */
export class TextEncoder {
  /** Of everything but the input that a vector depends on. */
  readonly fingerprint: string;
  private running: ServiceProcess<EncoderService> | null = null;
  private starting: Promise<ServiceProcess<EncoderService>> | null = null;
  private readonly closing = new AbortController();

  constructor(
    private readonly definition: EncoderDefinition,
    private readonly sources: ModelSources,
  ) {
    const { base, maxTokens, precision, readout, adapters } = definition;
    const trained = adapters && [adapters.rank, adapters.frozenShare, adapters.parameters];
    const files = base.files.map(({ name, sha256 }) => [name, sha256]);
    this.fingerprint = digest([METHOD_VERSION, files, maxTokens, precision, readout, trained]);
  }

  /** The inputs travel in one message, so pass a few thousand at most. `onProgress` counts distinct inputs. */
  async encode(inputs: readonly string[], onProgress?: (done: number) => void): Promise<Float32Array[]> {
    if (inputs.length === 0) return [];
    const vectors = await this.ask((child) => child.call('encode', inputs, onProgress));
    // They arrive as views of the message's buffer.
    return vectors.map((vector) => new Float32Array(vector));
  }

  /** For each text, whether it is over the token limit. Short ASCII texts are answered without the model. */
  async findCut(texts: readonly string[]): Promise<boolean[]> {
    const surelyFits = (text: string): boolean =>
      text.length + ADDED_TOKENS <= this.definition.maxTokens && Buffer.byteLength(text) === text.length;
    const doubtful = [...texts.keys()].filter((index) => !surelyFits(texts[index]));
    const cut = texts.map(() => false);
    for (let start = 0; start < doubtful.length; start += TEXTS_PER_CUT_CHECK) {
      const indices = doubtful.slice(start, start + TEXTS_PER_CUT_CHECK);
      const asked = indices.map((index) => texts[index]);
      const answers = await this.ask((child) => child.call('findCut', asked));
      indices.forEach((index, place) => (cut[index] = answers[place]));
    }
    return cut;
  }

  /** Ends a download and the encoder's process. Requests that are still running, and later ones, are rejected. */
  async close(): Promise<void> {
    this.closing.abort(new KpgraphError('MODEL_UNAVAILABLE', 'kpgraph is shutting down. Try again once it is back.'));
    await this.starting?.catch(() => {});
    await this.running?.close();
  }

  private async ask<T>(call: (child: ServiceProcess<EncoderService>) => Promise<T>): Promise<T> {
    const child = this.running?.ended === false ? this.running : await this.startOnce();
    try {
      return await call(child);
    } catch (error) {
      this.closing.signal.throwIfAborted();
      throw new KpgraphError(
        'MODEL_UNAVAILABLE',
        `Cannot run ${this.definition.base.repository}: ${(error as Error).message}. Try again. If it keeps failing, ` +
          'check that there is free memory and that onnxruntime-node supports this platform.',
      );
    }
  }

  private startOnce(): Promise<ServiceProcess<EncoderService>> {
    this.starting ??= this.start().finally(() => (this.starting = null));
    return this.starting;
  }

  private async start(): Promise<ServiceProcess<EncoderService>> {
    const { base, ...settings } = this.definition;
    const folder = await obtainModel(base, this.sources, this.closing.signal);
    this.closing.signal.throwIfAborted();
    const setup: EncoderSetup = { ...settings, folder, exported: isExported(base) };
    this.running = new ServiceProcess('inference/encoder-child.js', setup);
    return this.running;
  }
}
