import { expect, test } from '@jest/globals';
import { cascadeScorer } from '../../src/matching/cascade/cascade-scorer.js';
import { fitCascade } from '../../src/matching/cascade/fit-cascade.js';
import { gatherOpinions } from '../../src/matching/cascade/gather-opinions.js';
import type { Scorer } from '../../src/matching/scorer.js';
import type { Embedder } from '../../src/matching/scorers/embed-in-chunks.js';
import { zeroScores } from '../../src/matching/scorers/zero-scores.js';
import { splitPair } from '../../src/neural/encoder-settings.js';
import { letterSides } from './letter-sides.js';
import { MemoryCache } from './memory-cache.js';

/** Gives every argument this row. */
function constantScorer(row: number[]): Scorer {
  const fill = (_: number, pair: number) => row[pair % row.length];
  return { score: async (sides) => sides.map(zeroScores).map((side) => ({ ...side, scores: side.scores.map(fill) })) };
}

function letterReader(read: string[][] = []): Embedder {
  return {
    fingerprint: 'letters',
    async encode(inputs) {
      read.push(...inputs.map(splitPair));
      return inputs.map(splitPair).map(([argument, keyPoint]) => Float32Array.of(argument.includes(keyPoint) ? 2 : -2));
    },
  };
}

test('only the uncertain among the best pairs are read, each once, and the others keep their score', async () => {
  const read: string[][] = [];
  const scorer = cascadeScorer(constantScorer([0.999, 0.5, 0.3, 0.4, 0.001]), letterReader(read), [0, 0, 1, 0, 0, 0]);
  const sides = [{ topic: 't', arguments: ['b', 'b'], keyPoints: [...'abcde'] }];
  const context = { embeddings: new MemoryCache() };
  const [{ scores }] = await scorer.score(sides, context);
  await scorer.score(sides, context);
  expect(read).toEqual([
    ['b', 'b'],
    ['b', 'd'],
  ]);
  const row = [0.999, 0.8808, 0.3, 0.1192, 0.001].map((score) => expect.closeTo(score, 4));
  expect([...scores]).toEqual([...row, ...row]);
});

test('it learns to trust a cross-encoder that knows better, over more pairs than one chunk holds', async () => {
  const sides = letterSides(['d', 'e'], 500);
  const texts = sides.map((side) => side.texts);
  const first = constantScorer([0.5, 0.5, 0.5]);
  const coefficients = fitCascade(sides, await gatherOpinions(first, letterReader(), texts, { embeddings: null }));
  const results = await cascadeScorer(first, letterReader(), coefficients).score(texts, { embeddings: null });
  expect(results.map(({ scores }) => [...scores].map((score) => 1 + Math.round(score)))).toEqual(
    sides.map(({ labels }) => [...labels.pairs]),
  );
});
