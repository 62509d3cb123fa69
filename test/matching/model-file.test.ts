import { expect, test } from '@jest/globals';
import { MINILM } from '../../src/matching/base-models.js';
import {
  readModelCard,
  readModelFile,
  withCrossValidation,
  writeModelFile,
} from '../../src/matching/files/model-file.js';
import { openModelFile } from '../../src/matching/files/open-model-file.js';
import { crossValidate } from '../../src/matching/training/cross-validate.js';
import { trainModel } from '../../src/matching/training/train-model.js';
import type { PinnedModel } from '../../src/neural/hub/pinned-model.js';
import { writeSafetensors } from '../../src/neural/weights/safetensors.js';
import { NO_HUB } from '../neural/model-sources.js';
import { letterSides } from './letter-sides.js';

const environment = { sources: NO_HUB, workFolder: 'unused', embeddings: null };
const data = { train: [], dev: letterSides(['d'], 50) };
const card = readModelCard(await trainModel({ name: 'plain', preset: 'majority', ...data }, environment));

function withEncoder(base: PinnedModel, ...parameters: number[]): Uint8Array {
  const adapters = { rank: 1, frozenShare: 0, parameters: Uint16Array.from(parameters) };
  const encoder = { base, maxTokens: 256, precision: 'int8', readout: 'vector', adapters } as const;
  return writeModelFile({ card, scorer: { kind: 'encoder', encoder } });
}

const file = withEncoder(MINILM, 1, 2, 3);
const fingerprintOf = (bytes: Uint8Array) => openModelFile(bytes, NO_HUB).fingerprint;

test('a file is read back whole, wherever it lies in a buffer', () => {
  const shifted = Buffer.concat([Buffer.of(0), file]).subarray(1);
  expect(readModelFile(shifted)).toMatchObject({
    card,
    scorer: { encoder: { adapters: { parameters: Uint16Array.of(1, 2, 3) } } },
  });
});

test('recording a cross-validation changes the card and not the fingerprint, as other adapters do', async () => {
  const results = await crossValidate(
    { preset: 'majority', folds: [{ ...data, test: letterSides(['e'], 9) }] },
    environment,
  );
  const recorded = withCrossValidation(file, results);
  expect(readModelCard(recorded)).toEqual({ ...card, crossValidation: results });
  expect(fingerprintOf(recorded)).toBe(fingerprintOf(file));
  expect(fingerprintOf(withEncoder(MINILM, 1, 2, 4))).not.toBe(fingerprintOf(file));
});

test.each<[string, Uint8Array, RegExp]>([
  ['an empty file', new Uint8Array(), /not a safetensors file/],
  ['text', Buffer.from('argument,key point\n'), /not a safetensors file/],
  ['other safetensors', writeSafetensors(new Map(), { format: 'pt' }), /not written by kpgraph/],
  ['a newer format', writeSafetensors(new Map(), { kpgraph: '99', contents: '{}' }), /format 99.*Upgrade/],
  ['a file that is cut short', file.subarray(0, -1), /cut short/],
  ['a changed bit', Uint8Array.from(file).with(-1, 1), /checksum/],
  ['a base outside the cache', withEncoder({ ...MINILM, repository: '../..' }), /scorer.encoder.base/],
  [
    'a file outside the base',
    withEncoder({ ...MINILM, files: [{ ...MINILM.files[0], name: '../x' }] }),
    /scorer.encoder.base/,
  ],
])('%s is refused', (_, bytes, message) => {
  expect(() => openModelFile(bytes, NO_HUB)).toThrow(
    expect.objectContaining({ code: 'BAD_FILE', message: expect.stringMatching(message) }),
  );
});
