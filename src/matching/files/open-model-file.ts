import { digest } from '../../neural/digest.js';
import type { ModelSources } from '../../neural/obtain-model.js';
import type { Model } from '../model.js';
import { createScorer, embedderOf } from './create-scorer.js';
import { EncoderPool } from './encoder-pool.js';
import { FORMAT_VERSION, readModelFile } from './model-file.js';
import { encodersOf, type ScorerDefinition, tokenLimitOf } from './scorer-definition.js';

export interface OpenModel extends Model {
  /** Ends its encoders' processes. */
  close(): Promise<void>;
}

/** Downloads and starts nothing until a score is needed. Throws BAD_FILE for a damaged or newer file. */
export function openModelFile(bytes: Uint8Array, sources: ModelSources): OpenModel {
  const encoders = new EncoderPool(sources);
  return { ...modelFromFile(bytes, encoders), close: () => encoders.close() };
}

export function modelFromFile(bytes: Uint8Array, encoders: EncoderPool): Model {
  const { card, scorer } = readModelFile(bytes);
  const { name, description, defaultPolicy, selections } = card;
  const fittedTopics = [...new Set([...card.trainTopics, ...card.devTopics])];
  return { name, description, defaultPolicy, selections, fittedTopics, card, ...scoringParts(scorer, encoders) };
}

/** The parts of a model that follow from its scorer. */
export function scoringParts(
  definition: ScorerDefinition,
  encoders: EncoderPool,
): Pick<Model, 'fingerprint' | 'scorer' | 'embedder' | 'polarity' | 'encoders' | 'maxTokens' | 'findCutTexts'> {
  const opened = encodersOf(definition).map((encoder) => encoders.open(encoder));
  return {
    fingerprint: digest([FORMAT_VERSION, definition, opened.map(({ fingerprint }) => fingerprint)]),
    scorer: createScorer(definition, encoders),
    embedder: embedderOf(definition, encoders),
    polarity: definition.kind === 'head' ? definition.head.polarity : undefined,
    encoders: encodersOf(definition).map(({ base, readout }, index) => ({
      fingerprint: opened[index].fingerprint,
      readsPairs: readout !== 'vector',
      weightBytes: base.files.reduce((sum, { bytes }) => sum + bytes, 0),
    })),
    maxTokens: tokenLimitOf(definition),
    async findCutTexts(texts) {
      const answers = await Promise.all(opened.map((encoder) => encoder.findCut(texts)));
      return texts.map((_, index) => answers.some((cut) => cut[index]));
    },
  };
}
