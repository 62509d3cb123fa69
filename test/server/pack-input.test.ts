import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { packInput, unpackInput } from '../../src/services/jobs/pack-input.js';

const expectAsJson = async (input: object) =>
  expect(unpackInput(await packInput(input))).toEqual(JSON.parse(JSON.stringify(input)));

test("a job's input comes back as it would from JSON", () =>
  fc.assert(
    fc.asyncProperty(fc.jsonValue({ stringUnit: 'binary' }), (value) =>
      expectAsJson({ missing: undefined, value, list: [undefined, value] }),
    ),
  ));

test('a long text survives being cut inside its characters', () =>
  expectAsJson({ files: ['', 'x'].map((start) => `${start}${'😀'.repeat(300_000)}"\\\n`) }));
