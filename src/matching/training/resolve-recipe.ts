import { KpgraphError } from '../../domain/errors.js';
import { pinModel } from '../../neural/hub/pin-model.js';
import { isExported } from '../../neural/hub/pinned-model.js';
import type { ModelSources } from '../../neural/obtain-model.js';
import type { WordVectors } from '../scorers/word-vector-encoder.js';
import { DEFAULT_PRESET, DEFAULT_SEED, type EncoderRecipe, findPreset, type Preset } from './presets.js';
import { readWordVectors } from './read-word-vectors.js';

export interface RecipeOptions {
  /** `DEFAULT_PRESET` if left out. */
  readonly preset?: string;
  /** A whole number from 0 to 2^32 - 1; `DEFAULT_SEED` if left out. */
  readonly seed?: number;
  /** A hub name or a folder, in place of the preset's encoder. Under accurate, in place of the first. */
  readonly base?: string;
  /** For glove. */
  readonly vectorsFile?: string;
}

/** A preset with the options applied and its files pinned or read. */
export interface ResolvedRecipe extends Preset {
  readonly seed: number;
  readonly wordVectors: WordVectors | null;
}

export function resolveSeed({ seed = DEFAULT_SEED }: RecipeOptions): number {
  if (seed >>> 0 === seed) return seed;
  throw badOption('seed', `The seed must be a whole number from 0 to ${2 ** 32 - 1}, but is ${seed}.`);
}

export async function resolveRecipe(options: RecipeOptions, sources: ModelSources): Promise<ResolvedRecipe> {
  const preset = findPreset(options.preset ?? DEFAULT_PRESET);
  const seed = resolveSeed(options);
  const { base, vectorsFile } = options;
  let { recipe } = preset;
  if ((recipe.kind === 'words') !== (vectorsFile !== undefined)) {
    throw badOption(
      'vectorsFile',
      'The preset glove needs a file of word vectors (--vectors), and no other takes one.',
    );
  }
  if (base !== undefined) {
    if (!('encoder' in recipe))
      throw badOption('base', `The preset ${preset.name} has no encoder, so it takes no base.`);
    recipe = { ...recipe, encoder: await replaceBase(recipe.encoder, base, sources) };
  }
  return {
    ...preset,
    recipe,
    seed,
    wordVectors: vectorsFile === undefined ? null : await readWordVectors(vectorsFile),
  };
}

async function replaceBase(encoder: EncoderRecipe, name: string, sources: ModelSources): Promise<EncoderRecipe> {
  if (name === encoder.base.repository) return encoder;
  const { model: base, positions } = await pinModel(name, sources);
  const maxTokens = Math.min(encoder.maxTokens, encoder.readout === 'vector' ? positions : Math.floor(positions / 2));
  if (!isExported(base)) return { ...encoder, base, maxTokens };
  if (encoder.tuning || encoder.readout !== 'vector') {
    throw badOption(
      'base',
      `${name} can only be run from its ONNX file, which gives vectors and cannot be fine-tuned. Choose the preset ` +
        'frozen or bert-embeddings, or a BERT, RoBERTa or MPNet checkpoint in safetensors.',
    );
  }
  return { ...encoder, base, maxTokens, precision: 'float32' };
}

function badOption(option: keyof RecipeOptions, message: string): KpgraphError {
  return new KpgraphError('BAD_USER_INPUT', message, [option]);
}
