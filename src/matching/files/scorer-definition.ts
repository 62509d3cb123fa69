import type { EncoderDefinition } from '../../neural/inference/text-encoder.js';
import type { Head } from '../head/head.js';
import type { Coefficients } from '../head/logistic.js';
import type { WordVectors } from '../scorers/word-vector-encoder.js';

/** Everything but the texts that a model's scores depend on. */
export type ScorerDefinition =
  | { readonly kind: 'majority' | 'tfidf' }
  | { readonly kind: 'random'; readonly seed: number }
  | ({ readonly kind: 'words' } & WordVectors)
  /** The encoder alone: the cosine of its vectors, or its probability for a pair. */
  | { readonly kind: 'encoder'; readonly encoder: EncoderDefinition }
  | {
      readonly kind: 'head';
      readonly encoder: EncoderDefinition;
      readonly head: Head;
      readonly cascade: { readonly encoder: EncoderDefinition; readonly coefficients: Coefficients } | null;
    };

export function encodersOf(definition: ScorerDefinition): EncoderDefinition[] {
  if (definition.kind === 'head' && definition.cascade) return [definition.encoder, definition.cascade.encoder];
  return 'encoder' in definition ? [definition.encoder] : [];
}

export function tokenLimitOf(definition: ScorerDefinition): number | null {
  const limits = encodersOf(definition).map(({ maxTokens }) => maxTokens);
  return limits.length === 0 ? null : Math.min(...limits);
}
