import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from '@jest/globals';
import { EncoderProcess } from '../../src/neural/encoder-process.js';
import { FAMILIES, TINY_MAX_TOKENS, writeTinyCheckpoint } from './tiny-checkpoint.js';

const root = mkdtempSync(join(tmpdir(), 'kpgraph-encoder-'));
afterAll(() => rmSync(root, { recursive: true }));

const reference: { cases: { family: string; text: string; repeat: number; vector: number[] }[] } = JSON.parse(
  readFileSync(new URL('tiny-vectors.json', import.meta.url), 'utf8'),
);

test.each(FAMILIES)('a tiny %s agrees with transformers', async (family) => {
  const cases = reference.cases.filter((entry) => entry.family === family);
  const encoder = new EncoderProcess(await writeTinyCheckpoint(family, join(root, family)), TINY_MAX_TOKENS);
  const vectors = await encoder.encode(cases.map(({ text, repeat }) => text.repeat(repeat)));
  await encoder.close();
  expect(vectors).toHaveLength(3);
  expect(vectors.map((vector) => [...vector])).toEqual(
    cases.map(({ vector }) => vector.map((value) => expect.closeTo(value, 5))),
  );
});

test('a checkpoint that cannot be loaded fails with the cause', async () => {
  const folder = await writeTinyCheckpoint('bert', join(root, 'truncated'));
  const path = join(folder, 'model.safetensors');
  truncateSync(path, statSync(path).size - 4);
  const encoder = new EncoderProcess(folder, TINY_MAX_TOKENS);
  await expect(encoder.encode(['a'])).rejects.toThrow(/LayerNorm.bias in .* is cut short/);
  expect(encoder.ended).toBe(true);
  await encoder.close();
});

test.each([
  ['runs out of work', '', [0, null]],
  ['is killed', "void encoder.encode(['b']); process.kill(process.pid, 'SIGKILL');", [null, 'SIGKILL']],
])('parent and child both end when the parent %s', async (_, lastStatement, ending) => {
  const folder = await writeTinyCheckpoint('bert', join(root, 'lifetime'));
  const module = pathToFileURL(createRequire(import.meta.url).resolve('#built/neural/encoder-process.js'));
  const script = `
    import { EncoderProcess } from ${JSON.stringify(module)};
    const encoder = new EncoderProcess(${JSON.stringify(folder)}, ${TINY_MAX_TOKENS});
    await encoder.encode(['a']);
    await encoder.encode(['c']);
    ${lastStatement}`;
  const parent = spawn(process.execPath, ['--input-type=module', '--eval', script]);
  // The child shares the parent's stderr, so "close" waits for both.
  expect(await once(parent, 'close')).toEqual(ending);
});
