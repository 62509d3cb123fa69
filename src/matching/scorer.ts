import type { PairScores, SideTexts } from '../domain/matching.js';
import type { ReportProgress } from '../domain/progress.js';

/** Lasting storage for vectors. The texts of one call are distinct. */
export interface EmbeddingCache {
  /** In the order of the texts; undefined for one that is not stored. */
  read(encoderFingerprint: string, texts: readonly string[]): Promise<(Float32Array | undefined)[]>;
  /** Concurrent calls may write the same text, with the same vector. */
  write(encoderFingerprint: string, texts: readonly string[], vectors: readonly Float32Array[]): Promise<void>;
}

export interface ScoringContext {
  /** Null for texts that must not be stored. */
  embeddings: EmbeddingCache | null;
  onProgress?: ReportProgress;
}

export interface Scorer {
  /**
   * The scores of each side, in order. They depend on that side's texts alone, never on the other sides or on what
   * was cached. The event loop is held for a few milliseconds at a time.
   */
  score(sides: readonly SideTexts[], context: ScoringContext): Promise<PairScores[]>;
}
