import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { TokenBatch } from '../graph/encoder-inputs.js';
import { batchByLength, type TokenizedText } from './batch-by-length.js';

const RECENT_BYTES = 32 * 1024 * 1024;

export interface Encoder {
  /** How many batches it can work on at once. */
  readonly concurrency: number;
  tokenize(input: string): number[];
  /** The texts have equally many tokens, so there is no padding and no mask. None affects another's output. */
  encode(this: void, batch: TokenBatch): Promise<Float32Array[]>;
}

interface Job {
  characters: number;
  /** Each step tokenizes one text, or starts one batch and yields its end. */
  steps: Generator<Promise<unknown> | void, Promise<Float32Array[]>>;
  resolve: (vectors: Promise<Float32Array[]>) => void;
  reject: (error: unknown) => void;
}

/**
 * Shares one encoder among requests. After every batch the smallest request goes next, so a short one overtakes a
 * long one. Recent vectors are remembered, so a text that concurrent requests share is encoded once.
 */
export class EncodingQueue {
  private readonly jobs = new Set<Job>();
  private readonly underway = new Map<string, Promise<Float32Array>>();
  private readonly recent = new LRUCache<string, Float32Array>({
    maxSize: RECENT_BYTES,
    sizeCalculation: (vector, text) => vector.byteLength + 2 * text.length,
  });
  private lanes = 0;

  constructor(private readonly encoder: Encoder) {}

  /** `onProgress` counts distinct texts. */
  encode(texts: readonly string[], onProgress: (done: number) => void): Promise<Float32Array[]> {
    return new Promise((resolve, reject) => {
      const characters = texts.reduce((sum, text) => sum + text.length, 0);
      this.jobs.add({ characters, steps: this.encodeInSteps(texts, onProgress), resolve, reject });
      while (this.lanes < this.encoder.concurrency) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.lanes++;
    // Each pause lets new requests in.
    for (await setImmediate(); this.jobs.size > 0; await setImmediate()) {
      const job = [...this.jobs].reduce((smallest, next) => (next.characters < smallest.characters ? next : smallest));
      try {
        const step = job.steps.next();
        if (step.done) {
          this.jobs.delete(job);
          job.resolve(step.value);
        } else await step.value;
      } catch (error) {
        this.jobs.delete(job);
        job.reject(error);
      }
    }
    this.lanes--;
  }

  private *encodeInSteps(texts: readonly string[], onProgress: (done: number) => void): Job['steps'] {
    const vectors = new Map<string, Promise<Float32Array>>();
    let done = 0;
    const recall = (text: string): boolean => {
      const vector = this.recent.get(text) ?? this.underway.get(text);
      if (!vector) return false;
      vectors.set(text, Promise.resolve(vector));
      done++;
      return true;
    };
    const { encoder } = this;
    function* tokenize(): Generator<TokenizedText> {
      for (const text of new Set(texts)) if (!recall(text)) yield { text, tokens: encoder.tokenize(text) };
    }
    for (const planned of batchByLength(tokenize())) {
      const batch = planned.filter(({ text }) => !recall(text));
      if (batch.length === 0) {
        yield;
        continue;
      }
      const started = this.start(batch);
      batch.forEach(({ text }, row) => vectors.set(text, started[row]));
      yield Promise.all(started).then(() => onProgress((done += batch.length)));
    }
    return Promise.all(texts.map((text) => vectors.get(text)!));
  }

  private start(batch: readonly TokenizedText[]): Promise<Float32Array>[] {
    const encoded = this.encoder.encode(batch.map(({ tokens }) => tokens));
    return batch.map(({ text }, row) => {
      const vector = encoded
        .then((vectors) => {
          this.recent.set(text, vectors[row]);
          return vectors[row];
        })
        .finally(() => this.underway.delete(text));
      this.underway.set(text, vector);
      return vector;
    });
  }
}
