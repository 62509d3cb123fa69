import { KpgraphError, quote } from '../../domain/errors.js';
import type { AdapterShape } from '../../neural/encoder-settings.js';
import type { EncoderDefinition } from '../../neural/inference/text-encoder.js';
import { BERT_BASE, MINILM, MPNET, MULTILINGUAL_MINILM, NLI_MINILM } from '../base-models.js';

export const DEFAULT_PRESET = 'standard';
export const DEFAULT_SEED = 1;

export interface Tuning extends AdapterShape {
  readonly learningRate: number;
  readonly argumentsPerBatch: number;
}

export interface EncoderRecipe extends Omit<EncoderDefinition, 'adapters'> {
  /** Null to leave the encoder as it is. */
  readonly tuning: Tuning | null;
}

export type Recipe =
  | { readonly kind: 'majority' | 'random' | 'tfidf' | 'words' }
  | { readonly kind: 'encoder'; readonly encoder: EncoderRecipe }
  | { readonly kind: 'head'; readonly encoder: EncoderRecipe; readonly crossEncoder: EncoderRecipe | null };

export interface Preset {
  readonly name: string;
  readonly description: string;
  /** All presets need dev topics. */
  readonly needsTrainTopics: boolean;
  readonly recipe: Recipe;
}

function untuned(base: EncoderRecipe['base'], readout: EncoderRecipe['readout']): EncoderRecipe {
  return { base, readout, maxTokens: 256, precision: 'int8', tuning: null };
}

function biEncoder(base: EncoderRecipe['base'], learningRate: number, argumentsPerBatch: number): EncoderRecipe {
  return { ...untuned(base, 'vector'), tuning: { rank: 8, frozenShare: 1 / 3, learningRate, argumentsPerBatch } };
}

function crossEncoder(base: EncoderRecipe['base'], argumentsPerBatch: number): EncoderRecipe {
  return { ...untuned(base, 'logit'), tuning: { rank: 8, frozenShare: 1 / 3, learningRate: 6e-4, argumentsPerBatch } };
}

function withHead(encoder: EncoderRecipe, second: EncoderRecipe | null = null): Recipe {
  return { kind: 'head', encoder, crossEncoder: second };
}

function preset(name: string, description: string, recipe: Recipe): Preset {
  const needsTrainTopics = recipe.kind === 'random' || ('encoder' in recipe && recipe.encoder.tuning !== null);
  return { name, description, needsTrainTopics, recipe };
}

const STANDARD_ENCODER = biEncoder(MPNET, 5e-4, 24);

export const PRESETS: readonly Preset[] = [
  preset(
    'fast',
    'The probability of a match, from a small fine-tuned encoder and a head that reads the whole side.',
    withHead(biEncoder(MINILM, 1e-3, 12)),
  ),
  preset(
    'standard',
    'The probability of a match, from a fine-tuned encoder and a head that reads the whole side.',
    withHead(STANDARD_ENCODER),
  ),
  preset(
    'accurate',
    'The probability of a match, as by standard, with a fine-tuned cross-encoder for the uncertain pairs.',
    withHead(STANDARD_ENCODER, crossEncoder(NLI_MINILM, 12)),
  ),
  preset(
    'multilingual',
    'The probability of a match, from a fine-tuned multilingual encoder and a head that reads the whole side.',
    withHead({ ...biEncoder(MULTILINGUAL_MINILM, 1e-3, 24), maxTokens: 128 }),
  ),
  preset(
    'frozen',
    'The probability of a match, from an encoder as it is and a head that reads the whole side.',
    withHead(untuned(MINILM, 'vector')),
  ),
  preset('majority', 'A baseline that never finds a match.', { kind: 'majority' }),
  preset('random', "A baseline that finds matches at random, at the train topics' rate.", { kind: 'random' }),
  preset('tfidf', "The cosine of Tf-Idf vectors fitted on the side's own texts.", { kind: 'tfidf' }),
  preset('glove', 'The cosine of averaged word vectors, from a GloVe or word2vec text file.', { kind: 'words' }),
  preset('bert-embeddings', "The cosine of an encoder's averaged token vectors.", {
    kind: 'encoder',
    encoder: untuned(BERT_BASE, 'vector'),
  }),
  preset('nli', 'The probability that the argument entails the key point, by a model for natural language inference.', {
    kind: 'encoder',
    encoder: untuned(NLI_MINILM, 'entailment'),
  }),
  preset('bert', 'The probability of a match, from a fine-tuned cross-encoder.', {
    kind: 'encoder',
    encoder: crossEncoder(BERT_BASE, 6),
  }),
  preset(
    'cascade',
    'The probability of a match, from a cross-encoder trained for natural language inference and then fine-tuned.',
    { kind: 'encoder', encoder: crossEncoder(NLI_MINILM, 6) },
  ),
];

export function findPreset(name: string): Preset {
  const found = PRESETS.find((candidate) => candidate.name === name);
  if (found) return found;
  const names = PRESETS.map((candidate) => candidate.name).join(', ');
  throw new KpgraphError('BAD_USER_INPUT', `There is no preset ${quote(name)}. Choose one of ${names}.`, ['preset']);
}
