import type { Policy, Selection } from '../domain/matching.js';
import type { ModelSources } from '../neural/obtain-model.js';
import { MINILM } from './base-models.js';
import { EncoderPool } from './files/encoder-pool.js';
import { modelFromFile, scoringParts } from './files/open-model-file.js';
import { readShippedFile, SHIPPED_NAMES } from './files/shipped-files.js';
import type { Model } from './model.js';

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

/** Downloads and starts nothing until a score is needed. */
export function openBuiltInModels(sources: ModelSources): BuiltInModels {
  const encoders = new EncoderPool(sources);
  const shipped = SHIPPED_NAMES.map((name) => modelFromFile(readShippedFile(name)!, encoders));
  const minilm: Model = {
    name: 'minilm',
    description: `The cosine, from -1 to 1, of sentence vectors from ${MINILM.repository}. For English.`,
    ...scoringParts(
      {
        kind: 'encoder',
        encoder: { base: MINILM, maxTokens: 256, precision: 'float32', readout: 'vector', adapters: null },
      },
      encoders,
    ),
    defaultPolicy: 'BEST_MATCH_THRESHOLD',
    selections: toSelections({ threshold: 0.72258, bestMatchThreshold: 0.348, dual: [0.35, 0.98] }),
    fittedTopics: ARGKP_DEV_TOPICS,
    card: null,
  };
  const tfidf: Model = {
    name: 'tfidf',
    description: "The cosine, from 0 to 1, of Tf-Idf vectors fitted on the side's own texts. It needs no download.",
    ...scoringParts({ kind: 'tfidf' }, encoders),
    defaultPolicy: 'DUAL_THRESHOLD',
    selections: toSelections({ threshold: 0.06452, bestMatchThreshold: 0.01104, dual: [0.01104, 0.53552] }),
    fittedTopics: ARGKP_DEV_TOPICS,
    card: null,
  };
  const models = [...shipped, minilm, tfidf];
  return { models, defaultModel: models[0], close: () => encoders.close() };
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
