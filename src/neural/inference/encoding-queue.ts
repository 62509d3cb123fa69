import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { TokenBatch } from '../graph/encoder-inputs.js';

const BATCH_TOKENS = 512;
const RECENT_BYTES = 32 * 1024 * 1024;

export interface Encoder {
  tokenize(input: string): number[];
  /** The texts have equally many tokens, so there is no padding and no mask. None affects another's output. */
  encode(this: void, batch: TokenBatch): Promise<Float32Array[]>;
}

interface Job {
  characters: number;
  /** Each step tokenizes one text or encodes one batch. */
  steps: AsyncGenerator<void, Float32Array[]>;
  resolve: (vectors: Float32Array[]) => void;
  reject: (error: unknown) => void;
}

/**
 * Shares one encoder among requests. After every batch the smallest request goes next, so a short one overtakes a
 * long one. Recent vectors are remembered, so a text that concurrent requests share is encoded once.
 */
export class EncodingQueue {
  private readonly jobs = new Set<Job>();
  private readonly recent = new LRUCache<string, Float32Array>({
    maxSize: RECENT_BYTES,
    sizeCalculation: (vector, text) => vector.byteLength + 2 * text.length,
  });
  private working = false;

  constructor(private readonly encoder: Encoder) {}

  /** `onProgress` counts distinct texts. */
  encode(texts: readonly string[], onProgress: (done: number) => void): Promise<Float32Array[]> {
    return new Promise((resolve, reject) => {
      const characters = texts.reduce((sum, text) => sum + text.length, 0);
      this.jobs.add({ characters, steps: this.encodeInSteps(texts, onProgress), resolve, reject });
      if (!this.working) void this.work();
    });
  }

  private async work(): Promise<void> {
    this.working = true;
    while (this.jobs.size > 0) {
      const job = [...this.jobs].reduce((smallest, next) => (next.characters < smallest.characters ? next : smallest));
      try {
        const step = await job.steps.next();
        if (step.done) {
          this.jobs.delete(job);
          job.resolve(step.value);
        }
      } catch (error) {
        this.jobs.delete(job);
        job.reject(error);
      }
      // Lets new requests in.
      await setImmediate();
    }
    this.working = false;
  }

  private async *encodeInSteps(
    texts: readonly string[],
    onProgress: (done: number) => void,
  ): AsyncGenerator<void, Float32Array[]> {
    const vectors = new Map<string, Float32Array>();
    const recall = (text: string): boolean => {
      const vector = this.recent.get(text);
      if (vector) vectors.set(text, vector);
      return vector !== undefined;
    };
    const tokenized: TokenizedText[] = [];
    for (const text of new Set(texts)) {
      if (recall(text)) continue;
      tokenized.push({ text, tokens: this.encoder.tokenize(text) });
      yield;
    }
    for (const planned of batchByLength(tokenized)) {
      const batch = planned.filter(({ text }) => !recall(text));
      if (batch.length === 0) continue;
      const encoded = await this.encoder.encode(batch.map(({ tokens }) => tokens));
      batch.forEach(({ text }, row) => {
        vectors.set(text, encoded[row]);
        this.recent.set(text, encoded[row]);
      });
      onProgress(vectors.size);
      yield;
    }
    return texts.map((text) => vectors.get(text)!);
  }
}

interface TokenizedText {
  text: string;
  tokens: number[];
}

function batchByLength(texts: readonly TokenizedText[]): TokenizedText[][] {
  const batches: TokenizedText[][] = [];
  for (const next of texts.toSorted((a, b) => a.tokens.length - b.tokens.length)) {
    const batch = batches.at(-1);
    const { length } = next.tokens;
    if (batch?.[0].tokens.length === length && (batch.length + 1) * length <= BATCH_TOKENS) batch.push(next);
    else batches.push([next]);
  }
  return batches;
}
