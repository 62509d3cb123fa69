import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, truncateSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { joinPair } from '../../src/neural/encoder-settings.js';
import { type EncoderDefinition, TextEncoder } from '../../src/neural/inference/text-encoder.js';
import { NO_HUB } from './model-sources.js';
import { temporaryFolder } from './temporary-folder.js';
import { FAMILIES, pinFolder, TINY_MAX_TOKENS, writeTinyCheckpoint } from './tiny-checkpoint.js';

const root = temporaryFolder();

const reference: {
  cases: { family: string; text: string; repeat: number; vector: number[] }[];
  pairs: { family: 'bert' | 'roberta'; texts: [string, string]; entailment: number }[];
} = JSON.parse(readFileSync(new URL('tiny-vectors.json', import.meta.url), 'utf8'));

async function define(folder: string, changes: Partial<EncoderDefinition> = {}): Promise<EncoderDefinition> {
  const base = await pinFolder(folder);
  return { base, maxTokens: TINY_MAX_TOKENS, precision: 'float32', readout: 'vector', adapters: null, ...changes };
}

async function encode(folder: string, inputs: string[], changes?: Partial<EncoderDefinition>): Promise<number[][]> {
  const encoder = new TextEncoder(await define(folder, changes), NO_HUB);
  return (await encoder.encode(inputs).finally(() => encoder.close())).map((vector) => [...vector]);
}

async function expectReference(family: string, folder: string, digits: number): Promise<void> {
  const cases = reference.cases.filter((entry) => entry.family === family);
  const vectors = await encode(
    folder,
    cases.map(({ text, repeat }) => text.repeat(repeat)),
  );
  expect(vectors).toHaveLength(3);
  expect(vectors).toEqual(cases.map(({ vector }) => vector.map((value) => expect.closeTo(value, digits))));
}

test.each(FAMILIES)('a tiny %s agrees with transformers', async (family) => {
  await expectReference(family, await writeTinyCheckpoint(family, join(root, family)), 5);
});

test('float16 weights with the names gamma and beta load too', async () => {
  await expectReference('bert', await writeTinyCheckpoint('bert', join(root, 'antique'), { antique: true }), 2);
});

test.each(reference.pairs)(
  "a tiny $family's entailment agrees with transformers",
  async ({ family, texts, entailment }) => {
    const folder = await writeTinyCheckpoint(family, join(root, `${family}-nli`), { classifier: true });
    expect(await encode(folder, [joinPair(...texts)], { readout: 'entailment' })).toEqual([
      [expect.closeTo(entailment, 6)],
    ]);
  },
);

test('entailment needs a classifier for it', async () => {
  const folder = await writeTinyCheckpoint('bert', join(root, 'plain'));
  await expect(encode(folder, [joinPair('a', 'b')], { readout: 'entailment' })).rejects.toThrow(/no classifier/);
});

test('it says which texts are cut, and those lose only their end', async () => {
  const encoder = new TextEncoder(
    await define(await writeTinyCheckpoint('bert', join(root, 'cut')), { maxTokens: 5 }),
    NO_HUB,
  );
  const texts = ['a', 'a b c', 'a b c d', 'é', 'a b c h h'];
  const [cut, vectors] = await Promise.all([encoder.findCut(texts), encoder.encode(texts)]);
  await encoder.close();
  expect(cut).toEqual([false, false, true, false, true]);
  expect([vectors[2], vectors[4]]).toEqual([vectors[1], vectors[1]]);
});

test('a checkpoint that cannot be loaded fails with the cause', async () => {
  const folder = await writeTinyCheckpoint('bert', join(root, 'truncated'));
  const path = join(folder, 'model.safetensors');
  truncateSync(path, statSync(path).size - 4);
  await expect(encode(folder, ['a'])).rejects.toThrow(/LayerNorm.bias in .* is cut short/);
});

test.each([
  ['runs out of work', '', [0, null]],
  ['is killed', "void encoder.encode(['b']); process.kill(process.pid, 'SIGKILL');", [null, 'SIGKILL']],
])('parent and child both end when the parent %s', async (_, lastStatement, ending) => {
  const definition = await define(await writeTinyCheckpoint('bert', join(root, 'lifetime')));
  const module = pathToFileURL(createRequire(import.meta.url).resolve('#built/neural/inference/text-encoder.js'));
  const script = `
    import { TextEncoder } from ${JSON.stringify(module)};
    const encoder = new TextEncoder(${JSON.stringify(definition)}, ${JSON.stringify(NO_HUB)});
    await encoder.encode(['a']);
    await encoder.encode(['c']);
    ${lastStatement}`;
  const parent = spawn(process.execPath, ['--input-type=module', '--eval', script]);
  // The child shares the parent's stderr, so "close" waits for both.
  expect(await once(parent, 'close')).toEqual(ending);
});
