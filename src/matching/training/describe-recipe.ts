import { basename } from 'node:path';
import type { ModelCard } from '../files/model-card.js';
import type { EncoderRecipe } from './presets.js';
import type { ResolvedRecipe } from './resolve-recipe.js';

type Settings = Record<string, string | number | null | undefined>;

/** The parts of a card that say how the model was made. */
export function describeRecipe({ recipe, seed, wordVectors }: ResolvedRecipe): Pick<ModelCard, 'base' | 'recipe'> {
  const first = 'encoder' in recipe ? recipe.encoder : null;
  const second = recipe.kind === 'head' ? recipe.crossEncoder : null;
  const settings: Settings = {
    seed,
    words: wordVectors?.words.length,
    ...(first && describeEncoder('encoder', first)),
    ...(second && describeEncoder('crossEncoder', second)),
  };
  return {
    base: first && [first, second].flatMap((encoder) => (encoder ? nameOfBase(encoder) : [])).join(' + '),
    recipe: Object.entries(settings).flatMap(([name, value]) => (value == null ? [] : { name, value: String(value) })),
  };
}

function describeEncoder(role: string, encoder: EncoderRecipe): Settings {
  const { base, tuning, ...settings } = encoder;
  const all: Settings = { base: nameOfBase(encoder), commit: base.commit, ...settings, ...tuning };
  return Object.fromEntries(
    Object.entries(all).map(([name, value]) => [
      `${role}.${name}`,
      typeof value === 'number' ? Number(value.toPrecision(3)) : value,
    ]),
  );
}

/** Cards are shown to API clients, who have no business with the trainer's paths. */
function nameOfBase({ base }: EncoderRecipe): string {
  return base.commit === null ? basename(base.repository) : base.repository;
}
