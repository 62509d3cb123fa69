import { setImmediate } from 'node:timers/promises';
import type { EmbeddingCache } from '../../src/matching/scorer.js';

export class MemoryCache implements EmbeddingCache {
  readonly vectors = new Map<string, Float32Array>();
  reads = 0;

  async read(fingerprint: string, texts: readonly string[]): Promise<(Float32Array | undefined)[]> {
    this.reads++;
    await setImmediate();
    return texts.map((text) => this.vectors.get(`${fingerprint} ${text}`));
  }

  async write(fingerprint: string, texts: readonly string[], vectors: readonly Float32Array[]): Promise<void> {
    await setImmediate();
    texts.forEach((text, index) => this.vectors.set(`${fingerprint} ${text}`, vectors[index].slice()));
  }
}
