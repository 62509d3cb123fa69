import { expect, test } from '@jest/globals';
import type { SideTexts } from '../../src/domain/matching.js';
import type { Progress } from '../../src/domain/progress.js';
import { cosineScorer } from '../../src/matching/scorers/cosine-scorer.js';
import type { Scorer } from '../../src/matching/scorer.js';
import { MemoryCache } from './memory-cache.js';

/** A text is an angle in radians, and its vector points that way. */
function angleScorer(failAfter = Infinity): { scorer: Scorer; encoded: string[] } {
  const encoded: string[] = [];
  const scorer = cosineScorer({
    fingerprint: 'angles',
    async encode(texts) {
      if (encoded.length >= failAfter) throw new Error('interrupted');
      encoded.push(...texts);
      return texts.map((text) => Float32Array.of(Math.cos(Number(text)), Math.sin(Number(text))));
    },
  });
  return { scorer, encoded };
}

const side = (args: string[], keyPoints: string[]): SideTexts => ({ topic: 'Angles', arguments: args, keyPoints });
const manySides = Array.from({ length: 50 }, (_, index) =>
  side(
    Array.from({ length: 100 }, (_, argument) => String(100 * index + argument)),
    ['-1', '-2'],
  ),
);

test('scores every pair of each side, and encodes a repeated text once', async () => {
  const { scorer, encoded } = angleScorer();
  const sides = [side(['1', '2', '1'], ['3', '5']), side(['2'], ['5', '8', '5'])];
  const results = await scorer.score(sides, { embeddings: null });
  expect(results.map(({ scores }) => [...scores])).toEqual(
    [
      [2, 4, 1, 3, 2, 4],
      [3, 6, 3],
    ].map((angles) => angles.map((angle) => expect.closeTo(Math.cos(angle), 6))),
  );
  expect(encoded.sort()).toEqual(['1', '2', '3', '5', '8']);
});

test('sides without pairs need neither encoder nor cache', async () => {
  const embeddings = new MemoryCache();
  const results = await angleScorer(0).scorer.score([side([], ['1']), side(['1', '2'], [])], { embeddings });
  expect(results).toEqual([
    { argumentCount: 0, keyPointCount: 1, scores: new Float64Array() },
    { argumentCount: 2, keyPointCount: 0, scores: new Float64Array() },
  ]);
  expect(embeddings.reads).toBe(0);
});

test('reads the cache in chunks across sides, and reports progress to the end', async () => {
  const embeddings = new MemoryCache();
  const progress: Progress[] = [];
  await angleScorer().scorer.score(manySides, { embeddings, onProgress: (report) => progress.push(report) });
  expect(embeddings.reads).toBe(4);
  expect(progress.map(({ done }) => done)).toEqual([2, 2002, 4002, 5002]);
  expect(progress[0].total).toBe(5002);
});

test('an interrupted run resumes, with the same scores', async () => {
  const embeddings = new MemoryCache();
  await expect(angleScorer(4000).scorer.score(manySides, { embeddings })).rejects.toThrow('interrupted');
  const { scorer, encoded } = angleScorer();
  const resumed = await scorer.score(manySides, { embeddings });
  expect(encoded).toHaveLength(1000);
  expect(resumed).toEqual(await scorer.score(manySides, { embeddings: null }));
});
