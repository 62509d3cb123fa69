import { LRUCache } from 'lru-cache';
import type { EmbeddingCache } from '../scorer.js';

const MAX_BYTES = 512 * 1024 * 1024;
const ENTRY_OVERHEAD_BYTES = 200;

/** Stands in where a run has no lasting cache, since it scores its dev sides more than once. */
export class RecentVectors implements EmbeddingCache {
  private readonly vectors = new LRUCache<string, Float32Array>({
    maxSize: MAX_BYTES,
    sizeCalculation: (vector, key) => vector.byteLength + 2 * key.length + ENTRY_OVERHEAD_BYTES,
  });

  read(fingerprint: string, texts: readonly string[]): Promise<(Float32Array | undefined)[]> {
    return Promise.resolve(texts.map((text) => this.vectors.get(fingerprint + text)));
  }

  write(fingerprint: string, texts: readonly string[], vectors: readonly Float32Array[]): Promise<void> {
    texts.forEach((text, index) => this.vectors.set(fingerprint + text, vectors[index]));
    return Promise.resolve();
  }
}
