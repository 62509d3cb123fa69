import { SeededRandom } from '../../domain/seeded-random.js';
import { labeledArguments } from '../../evaluation/labeled-side.js';
import type { ScoringContext } from '../scorer.js';
import { embedAll, type Embedder } from '../scorers/embed-in-chunks.js';
import type { Vectors } from '../scorers/vector-scorer.js';
import type { TrainingSide } from '../training/training-side.js';
import { choosePeers } from './head.js';
import { textsOf } from './side-context.js';

/** A side, with the labelled arguments that a head learns from, in random order. */
export interface Source {
  readonly side: TrainingSide;
  readonly arguments: readonly number[];
}

/** Takes the same share of each side. */
export function sampleSources(sides: readonly TrainingSide[], seed: number, maxPairs: number): Source[] {
  const random = new SeededRandom(seed);
  const pairs = sides.reduce((sum, side) => sum + labeledArguments(side).length * side.labels.keyPointCount, 0);
  return sides.map((side) => {
    const labeled = labeledArguments(side);
    return { side, arguments: random.sample(labeled, Math.ceil((labeled.length * maxPairs) / pairs)) };
  });
}

export function argumentTexts(source: Source): string[] {
  return source.arguments.map((argument) => source.side.texts.arguments[argument]);
}

export async function embedSources(
  sources: readonly Source[],
  encoder: Embedder,
  scoring: ScoringContext,
): Promise<Vectors> {
  const texts = [
    ...new Set(sources.flatMap((source) => [...textsOf(choosePeers(source.side.texts)), ...argumentTexts(source)])),
  ];
  const vectors = await embedAll(texts, encoder, scoring);
  return new Map(texts.map((text, index) => [text, vectors[index]]));
}
