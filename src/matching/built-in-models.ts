import type { Policy, Selection } from '../domain/matching.js';
import type { ModelSources } from '../neural/obtain-model.js';
import { SentenceEncoder } from '../neural/sentence-encoder.js';
import { CosineScorer } from './cosine-scorer.js';
import { MINILM_CHECKPOINT, MINILM_MAX_TOKENS } from './minilm-checkpoint.js';
import type { Model } from './model.js';
import { tfidfScorer } from './tfidf-scorer.js';

export interface BuiltInModels {
  models: readonly Model[];
  defaultModel: Model;
  close(): Promise<void>;
}

/** The thresholds below maximise F1 on these topics, and each default policy is the one that does best there. */
const ARGKP_DEV_TOPICS = [
  'We should abandon the use of school uniform',
  'We should abolish the right to keep and bear arms',
  'We should adopt an austerity regime',
  'We should end affirmative action',
];

/** Reads no file and starts nothing until a score is needed. Raise a fingerprint's version when its scores change. */
export function openBuiltInModels(settings: ModelSources): BuiltInModels {
  const encoder = new SentenceEncoder(MINILM_CHECKPOINT, MINILM_MAX_TOKENS, settings);
  const minilm: Model = {
    name: 'minilm',
    description: `The cosine, from -1 to 1, of sentence vectors from ${MINILM_CHECKPOINT.repository}. For English.`,
    fingerprint: `cosine-1-${encoder.fingerprint}`,
    scorer: new CosineScorer(encoder),
    defaultPolicy: 'BEST_MATCH_THRESHOLD',
    selections: toSelections({ threshold: 0.72258, bestMatchThreshold: 0.348, dual: [0.35, 0.98] }),
    fittedTopics: ARGKP_DEV_TOPICS,
    maxTokens: MINILM_MAX_TOKENS,
  };
  const tfidf: Model = {
    name: 'tfidf',
    description: "The cosine, from 0 to 1, of Tf-Idf vectors fitted on the side's own texts. It needs no download.",
    fingerprint: 'tfidf-1',
    scorer: tfidfScorer,
    defaultPolicy: 'DUAL_THRESHOLD',
    selections: toSelections({ threshold: 0.06452, bestMatchThreshold: 0.01104, dual: [0.01104, 0.53552] }),
    fittedTopics: ARGKP_DEV_TOPICS,
    maxTokens: null,
  };
  return { models: [minilm, tfidf], defaultModel: minilm, close: () => encoder.close() };
}

function toSelections(tuned: {
  threshold: number;
  bestMatchThreshold: number;
  dual: [lower: number, upper: number];
}): Record<Policy, Selection> {
  return {
    THRESHOLD: { policy: 'THRESHOLD', threshold: tuned.threshold, upperThreshold: null },
    BEST_MATCH: { policy: 'BEST_MATCH', threshold: null, upperThreshold: null },
    BEST_MATCH_THRESHOLD: { policy: 'BEST_MATCH_THRESHOLD', threshold: tuned.bestMatchThreshold, upperThreshold: null },
    DUAL_THRESHOLD: { policy: 'DUAL_THRESHOLD', threshold: tuned.dual[0], upperThreshold: tuned.dual[1] },
  };
}
