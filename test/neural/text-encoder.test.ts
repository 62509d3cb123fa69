import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { MINILM } from '../../src/matching/base-models.js';
import { type EncoderDefinition, TextEncoder } from '../../src/neural/inference/text-encoder.js';
import { REAL_SOURCES } from './model-sources.js';

const children: ChildProcess[] = [];
const recordChild = (message: unknown) => children.push((message as { process: ChildProcess }).process);
subscribe('child_process', recordChild);

const DEFINITION: EncoderDefinition = {
  base: MINILM,
  maxTokens: 256,
  precision: 'float32',
  readout: 'vector',
  adapters: null,
};
const encoder = new TextEncoder(DEFINITION, REAL_SOURCES);

afterAll(async () => {
  unsubscribe('child_process', recordChild);
  await encoder.close();
});

test('MiniLM agrees with sentence-transformers', async () => {
  const { cases }: { cases: { text: string; repeat: number; vector: string }[] } = JSON.parse(
    readFileSync(new URL('minilm-vectors.json', import.meta.url), 'utf8'),
  );
  const vectors = await Promise.all(cases.map(({ text, repeat }) => encoder.encode([text.repeat(repeat)])));
  const disagreeing = cases.filter(({ vector }, index) => {
    const expected = Buffer.from(vector, 'base64');
    const cosine = vectors[index][0].reduce(
      (sum, value, at) => sum + (value * expected.readInt16LE(2 * at)) / 32767,
      0,
    );
    return !(Math.abs(cosine - 1) <= 1e-4);
  });
  expect(disagreeing.map(({ text }) => text)).toEqual([]);
  expect(children).toHaveLength(1);
});

test('a vector does not depend on what shares its batch, to the last bit', async () => {
  const texts = Array.from({ length: 60 }, (_, index) => `${index} ${'buses run late '.repeat(index % 3)}`);
  const together = await encoder.encode(texts);
  for (const [index, text] of texts.entries()) {
    // In upper case the tokens are the same, but the text has not been seen.
    expect(await encoder.encode([` ${text.toUpperCase()}`])).toEqual([together[index]]);
  }
});

test('a crash fails the running request, and the next one starts a new process', async () => {
  const before = await encoder.encode(['The ferry is too slow']);
  const texts = Array.from({ length: 1000 }, (_, index) => `The ferry was late on day ${index}`);
  await expect(encoder.encode(texts, () => children.at(-1)!.kill('SIGKILL'))).rejects.toMatchObject({
    code: 'MODEL_UNAVAILABLE',
    message: expect.stringContaining('ended with SIGKILL'),
  });
  expect(await encoder.encode(['The ferry is too slow'])).toEqual(before);
});

test('closing while it starts leaves no process behind', async () => {
  const started = children.length;
  const closing = new TextEncoder(DEFINITION, REAL_SOURCES);
  const refusal = expect(closing.encode(['text'])).rejects.toThrow(/shutting down/);
  await closing.close();
  await refusal;
  expect(children).toHaveLength(started);
});

test('whatever changes a vector changes the fingerprint', () => {
  const adapters = { rank: 1, frozenShare: 0, parameters: Uint16Array.of(1) };
  const changes: Partial<EncoderDefinition>[] = [
    {},
    { maxTokens: 128 },
    { precision: 'int8' },
    { readout: 'logit' },
    { base: { ...MINILM, files: MINILM.files.map((file) => ({ ...file, sha256: '0' })) } },
    { adapters },
    { adapters: { ...adapters, parameters: Uint16Array.of(2) } },
  ];
  const elsewhere = { ...REAL_SOURCES, cacheFolder: 'elsewhere' };
  const fingerprints = changes.map((change) => new TextEncoder({ ...DEFINITION, ...change }, elsewhere).fingerprint);
  expect(fingerprints[0]).toBe(encoder.fingerprint);
  expect(new Set(fingerprints).size).toBe(changes.length);
});
