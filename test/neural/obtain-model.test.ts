import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { Progress } from '../../src/domain/progress.js';
import { type ModelSources, obtainModel } from '../../src/neural/obtain-model.js';
import { type MockHub, startMockHub } from './mock-hub.js';

const CONTENT = 'weights!';
const sha256 = createHash('sha256').update(CONTENT).digest('hex');
const model = {
  repository: 'owner/tiny',
  commit: 'c0ffee',
  files: ['a.json', 'b.bin'].map((name) => ({ name, bytes: CONTENT.length, sha256 })),
};
const serve: RequestListener = (_, response) => response.end(CONTENT);

let hub: MockHub;
let root: string;

beforeEach(async () => {
  hub = await startMockHub(serve);
  root = await mkdtemp(join(tmpdir(), 'kpgraph-hub-'));
});

afterEach(async () => {
  hub.close();
  await rm(root, { recursive: true });
});

function obtain(overrides: Partial<ModelSources> = {}, signal = new AbortController().signal): Promise<string> {
  const sources = { cacheFolder: root, modelFolder: null, hubEndpoint: `${hub.endpoint}/`, hubToken: null };
  return obtainModel(model, { ...sources, ...overrides }, signal);
}

const unavailable = (message: RegExp) => ({ code: 'MODEL_UNAVAILABLE', message: expect.stringMatching(message) });

test('downloads the pinned commit once, with progress', async () => {
  const progress: Progress[] = [];
  const folder = await obtain({ onDownload: (report) => progress.push(report) });
  expect(await obtain()).toBe(folder);
  expect(await readFile(join(folder, 'b.bin'), 'utf8')).toBe(CONTENT);
  expect(hub.requests.map(({ url }) => url)).toEqual(
    model.files.map(({ name }) => `/owner/tiny/resolve/c0ffee/${name}`),
  );
  expect(progress.map(({ done, total }) => `${done}/${total}`)).toEqual(['8/16', '16/16']);
});

test('replaces a corrupt cached file, and clears away an abandoned download', async () => {
  const folder = await obtain();
  await writeFile(join(folder, 'b.bin'), 'weights?');
  await writeFile(join(folder, 'b.bin.1.partial'), 'wei');
  await utimes(join(folder, 'b.bin.1.partial'), 0, 0);
  await obtain();
  expect(await readFile(join(folder, 'b.bin'), 'utf8')).toBe(CONTENT);
  expect(await readdir(folder)).toEqual(['a.json', 'b.bin']);
  expect(hub.requests).toHaveLength(3);
});

test('overlapping downloads all succeed, and a slow one is not taken for a stalled one', async () => {
  hub.respond = async (_, response) => {
    for (const character of CONTENT) await setTimeout(170, response.write(character));
    response.end();
  };
  const [folder] = await Promise.all([obtain({ hubTimeoutSeconds: 1.2 }), setTimeout(200).then(() => obtain())]);
  expect(await readFile(join(folder, 'a.json'), 'utf8')).toBe(CONTENT);
  expect(await readdir(folder)).toEqual(['a.json', 'b.bin']);
});

test.each<[string, RequestListener, RegExp, number]>([
  ['a refusal', (_, response) => response.writeHead(403).end(), /status 403/, 60],
  ['other content', (_, response) => response.end('weights?'), /SHA-256/, 60],
  ['too much content', (_, response) => response.write(CONTENT + CONTENT), /more than the expected 8 bytes/, 60],
  ['a dropped connection', (_, response) => response.write('wei', () => response.destroy()), /closed/, 60],
  ['no answer', () => {}, /nothing for 0.3 s/, 0.3],
  ['a stall', (_, response) => response.write('wei'), /nothing for 0.3 s/, 0.3],
])(
  'after %s it names cause and remedy, keeps nothing, and can try again',
  async (_, respond, cause, hubTimeoutSeconds) => {
    hub.respond = respond;
    const error = await obtain({ hubTimeoutSeconds }).catch((error: unknown) => error);
    expect(error).toMatchObject(unavailable(cause));
    expect(error).toMatchObject(
      unavailable(/set KPGRAPH_MODELS .* subfolder tiny holds a.json, b.bin from commit c0ffee/),
    );
    expect(await readdir(join(root, 'models/owner--tiny/c0ffee'))).toEqual([]);
    hub.respond = serve;
    expect(await readdir(await obtain())).toEqual(['a.json', 'b.bin']);
  },
);

test('a download can be cancelled', async () => {
  const abort = new AbortController();
  hub.respond = () => abort.abort(new Error('cancelled'));
  await expect(obtain({ hubTimeoutSeconds: 600 }, abort.signal)).rejects.toThrow(/^cancelled$/);
});

test('the token does not follow a redirect to another origin', async () => {
  const storage = await startMockHub(serve);
  hub.respond = (_, response) => response.writeHead(302, { location: storage.endpoint }).end();
  await obtain({ hubToken: 'secret' }).finally(storage.close);
  expect(hub.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer secret', 'Bearer secret']);
  expect(storage.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});

test('secrets stay out of messages', async () => {
  const withoutSecret = unavailable(/^(?![^]*secret)/);
  await expect(obtain({ hubToken: 'secret\ntoken' })).rejects.toMatchObject(withoutSecret);
  await expect(obtain({ hubEndpoint: hub.endpoint.replace('//', '//me:secret@') })).rejects.toMatchObject(
    withoutSecret,
  );
});

test('a model folder must hold exactly the pinned files, and nothing is downloaded beside it', async () => {
  await mkdir(join(root, 'tiny'));
  await writeFile(join(root, 'tiny/a.json'), CONTENT);
  await expect(obtain({ modelFolder: root })).rejects.toMatchObject(unavailable(/b.bin is missing/));
  await writeFile(join(root, 'tiny/b.bin'), 'weights?');
  await expect(obtain({ modelFolder: root })).rejects.toMatchObject(unavailable(/b.bin does not have the expected/));
  await writeFile(join(root, 'tiny/b.bin'), CONTENT);
  expect(await obtain({ modelFolder: root })).toBe(join(root, 'tiny'));
  expect(hub.requests).toEqual([]);
});
