import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { pinModel } from '../../src/neural/hub/pin-model.js';
import { TextEncoder } from '../../src/neural/inference/text-encoder.js';
import { obtainModel } from '../../src/neural/obtain-model.js';
import { startMockHub } from './mock-hub.js';
import { NO_HUB, REAL_SOURCES } from './model-sources.js';
import { temporaryFolder } from './temporary-folder.js';
import { pinFolder, TINY_MAX_TOKENS, writeTinyCheckpoint } from './tiny-checkpoint.js';

const COMMIT = 'c0ffee'.padEnd(40, '0');
const root = temporaryFolder();
const served = await writeTinyCheckpoint('roberta', join(root, 'served'));
const hub = await startMockHub(({ url }, response) => {
  const [, revision, file] = /^\/owner\/tiny\/resolve\/(\w+)\/(.*)/.exec(url!) ?? [];
  if (revision === 'main') response.writeHead(307, { 'x-repo-commit': COMMIT, location: '/elsewhere' }).end();
  else if (revision === COMMIT) response.end(readFileSync(join(served, file)));
  else response.writeHead(404).end();
});
const sources = { ...NO_HUB, cacheFolder: join(root, 'cache'), hubEndpoint: hub.endpoint };
afterAll(() => hub.close());

test('a hub name is pinned to its present commit and checksums, and downloaded once', async () => {
  const { model, positions } = await pinModel('owner/tiny', sources);
  expect(model).toEqual({ repository: 'owner/tiny', commit: COMMIT, files: (await pinFolder(served)).files });
  expect(positions).toBe(TINY_MAX_TOKENS);
  await obtainModel(model, sources);
  expect(hub.requests).toHaveLength(1 + model.files.length);
});

test('an unknown name is refused with the cause', async () => {
  await expect(pinModel('owner/other', sources)).rejects.toThrow(/owner\/other.*status 404.*full name/);
  await expect(pinModel('../no/such/folder', sources)).rejects.toThrow(/not a folder, nor a hub name/);
});

test('a folder that has moved is found through KPGRAPH_MODELS', async () => {
  const model = await pinFolder(await writeTinyCheckpoint('bert', join(root, 'mine')));
  mkdirSync(join(root, 'models'));
  renameSync(join(root, 'mine'), join(root, 'models/mine'));
  await expect(obtainModel(model, NO_HUB)).rejects.toThrow(/is missing.*set KPGRAPH_MODELS/);
  expect(await obtainModel(model, { ...NO_HUB, modelFolder: join(root, 'models') })).toBe(join(root, 'models/mine'));
});

test('a folder that lacks something is told what', async () => {
  const folder = await writeTinyCheckpoint('bert', join(root, 'lacking'));
  writeFileSync(join(folder, 'config.json'), '{ "model_type": "albert" }');
  await expect(pinFolder(folder)).rejects.toThrow(/neither the model.safetensors of a BERT.* nor an onnx\/model.onnx/);
  rmSync(join(folder, 'tokenizer.json'));
  await expect(pinFolder(folder)).rejects.toThrow(/has no tokenizer.json/);
});

test("MiniLM's ONNX export gives the vectors of its checkpoint", async () => {
  const [exported, native] = await Promise.all(
    ['Xenova', 'sentence-transformers'].map(async (owner) => {
      const { model: base } = await pinModel(`${owner}/all-MiniLM-L6-v2`, { ...REAL_SOURCES, modelFolder: null });
      const settings = { maxTokens: 256, precision: 'float32', readout: 'vector', adapters: null } as const;
      const encoder = new TextEncoder({ base, ...settings }, { ...REAL_SOURCES, modelFolder: null });
      const vectors = await encoder.encode(['Buses run late', 'Rents are high']).finally(() => encoder.close());
      return { weights: base.files[3].name, values: vectors.flatMap((vector) => [...vector]) };
    }),
  );
  expect([exported.weights, native.weights]).toEqual(['onnx/model.onnx', 'model.safetensors']);
  expect(exported.values).toEqual(native.values.map((value) => expect.closeTo(value, 4)));
});
