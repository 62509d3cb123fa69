import { isAbsolute } from 'node:path';
import * as v from 'valibot';
import { POLICIES } from '../../domain/matching.js';
import { PRECISIONS, READOUTS } from '../../neural/encoder-settings.js';
import { COMMIT, HUB_NAME, isWholeModel } from '../../neural/hub/pinned-model.js';
import { OPINION_FEATURE_COUNT } from '../cascade/opinion-features.js';
import { countCoefficients, type Regressions } from '../head/head.js';
import type { ModelCard } from './model-card.js';
import type { ScorerDefinition } from './scorer-definition.js';

export interface ModelContents {
  readonly card: ModelCard;
  readonly scorer: ScorerDefinition;
}

const finite = v.pipe(v.number(), v.finite());
const optionalNumber = v.nullable(finite);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const texts = v.array(v.string());
const float16s = v.instance(Uint16Array);
const policy = v.picklist(POLICIES);

const selections = v.object(
  v.entriesFromList(POLICIES, v.object({ policy, threshold: optionalNumber, upperThreshold: optionalNumber })),
);
const metrics = v.object({
  pairs: finite,
  ...v.entriesFromList(['accuracy', 'precision', 'recall', 'f1'], optionalNumber),
});
const evaluation = v.object({
  ...v.entriesFromList(['all', 'single', 'multiple', 'none'], metrics),
  strictMap: optionalNumber,
  relaxedMap: optionalNumber,
  unscoredPairs: finite,
});
const evaluations = { chosen: evaluation, byPolicy: v.object(v.entriesFromList(POLICIES, evaluation)) };

const card = v.object({
  name: v.string(),
  description: v.string(),
  preset: v.string(),
  base: v.nullable(v.string()),
  recipe: v.array(v.object({ name: v.string(), value: v.string() })),
  trainTopics: texts,
  devTopics: texts,
  defaultPolicy: policy,
  selections,
  maxTokens: v.nullable(count),
  crossValidation: v.nullable(
    v.object({
      preset: v.string(),
      seed: finite,
      oneAtATime: v.boolean(),
      folds: v.array(v.object({ ...evaluations, testTopics: texts, chosenPolicy: policy, selections })),
      mean: v.object(evaluations),
    }),
  ),
});

// These strings become parts of paths and addresses.
const base = v.pipe(
  v.object({
    repository: v.string(),
    commit: v.nullable(v.pipe(v.string(), v.regex(COMMIT))),
    files: v.array(v.object({ name: v.string(), bytes: count, sha256: v.string() })),
  }),
  v.check(({ repository, commit }) => (commit ? HUB_NAME.test(repository) : isAbsolute(repository)), 'Invalid base'),
  v.check((model) => isWholeModel(model), 'Invalid files'),
);
const encoder = v.object({
  base,
  maxTokens: count,
  precision: v.picklist(PRECISIONS),
  readout: v.picklist(READOUTS),
  adapters: v.nullable(v.object({ rank: count, frozenShare: finite, parameters: float16s })),
});

function regressions(length: number): v.GenericSchema<Regressions> {
  const coefficients = v.pipe(v.array(finite), v.length(length));
  return v.object({
    loneKeyPoint: coefficients,
    loneArgument: coefficients,
    byPeers: v.pipe(v.array(v.object({ peers: count, coefficients })), v.nonEmpty()),
  });
}

const scorer = v.variant('kind', [
  v.object({ kind: v.picklist(['majority', 'tfidf']) }),
  v.object({ kind: v.literal('random'), seed: finite }),
  v.pipe(
    v.object({ kind: v.literal('words'), words: texts, vectors: float16s }),
    v.check(({ words, vectors }) => vectors.length % words.length === 0, 'Invalid vectors'),
  ),
  v.object({ kind: v.literal('encoder'), encoder }),
  v.object({
    kind: v.literal('head'),
    encoder,
    head: v.object({
      oneStance: regressions(countCoefficients({})),
      mixed: regressions(countCoefficients({ isMixed: true })),
      focused: v.pipe(v.array(finite), v.length(countCoefficients({ isMixed: true }))),
      polarity: v.array(finite),
    }),
    cascade: v.nullable(
      v.object({ encoder, coefficients: v.pipe(v.array(finite), v.length(1 + OPINION_FEATURE_COUNT)) }),
    ),
  }),
]);

const contents = v.object({ card, scorer });

/** Throws an error that names the first fault. */
export function checkContents(value: unknown): ModelContents {
  const result = v.safeParse(contents, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Error(`${v.getDotPath(result.issues[0]) ?? 'its content'} is not as expected`);
}
