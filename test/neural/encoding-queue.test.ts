import { expect, test } from '@jest/globals';
import type { TokenBatch } from '../../src/neural/graph/encoder-inputs.js';
import { EncodingQueue } from '../../src/neural/inference/encoding-queue.js';

/** A text's tokens are its character codes, and so is its vector. */
function openQueue(): { queue: EncodingQueue; batches: TokenBatch[] } {
  const batches: TokenBatch[] = [];
  const queue = new EncodingQueue({
    tokenize: (text) => [...Buffer.from(text)],
    async encode(batch) {
      batches.push(batch);
      return batch.map((tokens) => Float32Array.from(tokens));
    },
  });
  return { queue, batches };
}

const texts = Array.from({ length: 600 }, (_, index) => `text number ${(index * 7) % 600}`);
const decode = (vectors: Float32Array[]) => vectors.map((vector) => String.fromCharCode(...vector));

test('concurrent requests encode each text once, in full batches of equal length', async () => {
  const { queue, batches } = openQueue();
  const requests = [texts, [...texts.slice(100), ...texts.slice(100, 110)], texts];
  const results = await Promise.all(requests.map((request) => queue.encode(request, () => {})));
  expect(results.map(decode)).toEqual(requests);
  expect(batches.flat()).toHaveLength(texts.length);
  expect(batches.length).toBeLessThan(30);
  for (const batch of batches) {
    expect(new Set(batch.map(({ length }) => length)).size).toBe(1);
    expect(batch.flat().length).toBeLessThanOrEqual(512);
  }
});

test('a short request overtakes a long one, even for a text that the long one has yet to reach', async () => {
  const { queue, batches } = openQueue();
  let batchesUntilAnswer: Promise<number> | undefined;
  await queue.encode(texts, () => {
    batchesUntilAnswer ??= queue.encode([texts[599]], () => {}).then(() => batches.length);
  });
  expect(await batchesUntilAnswer).toBe(2);
  expect(batches.flat()).toHaveLength(texts.length);
});
