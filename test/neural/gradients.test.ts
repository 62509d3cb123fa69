import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { joinPair, type Readout } from '../../src/neural/encoder-settings.js';
import { TextEncoder } from '../../src/neural/inference/text-encoder.js';
import { ServiceProcess } from '../../src/neural/process/service-process.js';
import { SeededRandom } from '../../src/domain/seeded-random.js';
import type { GradientService, GradientSetup } from '../../src/neural/training/open-gradient-service.js';
import type { TrainingBatch } from '../../src/neural/training/training-batch.js';
import { Checkpoint } from '../../src/neural/weights/checkpoint.js';
import { ParameterLayout } from '../../src/neural/weights/parameter-layout.js';
import { fromFloat16, toFloat16 } from '../../src/neural/weights/weight.js';
import { NO_HUB } from './model-sources.js';
import { temporaryFolder } from './temporary-folder.js';
import { pinFolder, TINY_MAX_TOKENS, writeTinyCheckpoint } from './tiny-checkpoint.js';

const root = temporaryFolder();

// The short texts share a row of the attention, and leave spare cells.
const TEXTS = ['a b c d e f g h a b c', 'h g', 'c', 'd a f b'];
const PAIRS = [
  [0, 1],
  [0, 2],
  [3, 1],
  [3, 2],
  [1, 2],
];

function makeBatch(readout: Readout): TrainingBatch {
  return {
    inputs: readout === 'vector' ? TEXTS : PAIRS.map(([first, second]) => joinPair(TEXTS[first], TEXTS[second])),
    examples: PAIRS.map((pair, index) => ({
      inputs: readout === 'vector' ? pair : [index],
      target: [1, 0, 0.4, 1, 0][index],
      weight: 0.1 * (index + 1),
    })),
    contests: [
      { right: [0], wrong: [1], weight: 0.5 },
      { right: [2, 3], wrong: [4, 1], weight: 0.3 },
    ],
  };
}

const dot = (a: Float32Array, b: Float32Array) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const cosine = (a: Float32Array, b: Float32Array) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

/** With parameters that are all away from zero, so that none of the gradients vanishes. */
async function open(setup: GradientSetup) {
  const child = new ServiceProcess<GradientService>('training/gradient-child.js', setup);
  const random = new SeededRandom(7);
  const initial = await child.call('initialize', 1);
  const parameters = fromFloat16(toFloat16(initial.map((value) => value + 0.05 * (random.next() - 0.5))));
  const batch = makeBatch(setup.readout);
  const at = (point: Float32Array) => child.call('differentiate', { batch, parameters: point });
  return { child, parameters, batch, at };
}

test.each([
  ['bert', 'vector', false, 0],
  ['mpnet', 'vector', false, 0.5],
  ['mpnet', 'logit', false, 0],
  ['bert', 'logit', true, 0],
  ['roberta', 'logit', true, 0.5],
] as const)(
  '%s with readout %s: gradients match finite differences, and logits match inference',
  async (family, readout, classifier, frozenShare) => {
    const folder = await writeTinyCheckpoint(family, join(root, family + readout), { classifier });
    const settings = { readout, maxTokens: TINY_MAX_TOKENS, precision: 'float32' } as const;
    const shape = { rank: 2, frozenShare };
    const { child, parameters, batch, at } = await open({ ...settings, ...shape, folder });
    const { gradient, logits } = await at(parameters);

    const layout = new ParameterLayout(new Checkpoint(folder), shape, readout);
    expect(layout.slots).toHaveLength(2 + 16 * (1 - frozenShare));
    const step = 2e-3;
    for (const { start, end } of layout.slots) {
      const measured = new Float32Array(end - start);
      for (let index = start; index < end; index++) {
        const [above, below] = await Promise.all(
          [step, -step].map((shift) => at(parameters.with(index, parameters[index] + shift))),
        );
        measured[index - start] = (above.loss - below.loss) / (2 * step);
      }
      const computed = gradient.subarray(start, end);
      const error = measured.map((value, index) => value - computed[index]);
      // The loss has about seven digits, which leaves each difference with four.
      expect(Math.sqrt(dot(error, error))).toBeLessThan(
        0.005 * Math.sqrt(dot(measured, measured)) + 3e-4 * Math.sqrt(error.length),
      );
      expect(dot(computed, computed)).toBeGreaterThan(0);
    }
    await child.close();

    const adapters = { ...shape, parameters: toFloat16(parameters) };
    const encoder = new TextEncoder({ ...settings, base: await pinFolder(folder), adapters }, NO_HUB);
    const outputs = await encoder.encode(batch.inputs).finally(() => encoder.close());
    const [weight, bias] = [parameters[layout.unit.weight.start], parameters[layout.unit.bias.start]];
    const inferred = batch.examples.map(({ inputs: [first, second] }) =>
      readout === 'vector' ? weight * dot(outputs[first], outputs[second]) + bias : outputs[first][0],
    );
    expect([...logits]).toEqual(inferred.map((logit) => expect.closeTo(logit, 4)));
  },
);

test('int8 gives nearly the gradient of float32', async () => {
  const folder = await writeTinyCheckpoint('mpnet', join(root, 'rounded'));
  const [exact, rounded] = await Promise.all(
    (['float32', 'int8'] as const).map(async (precision) => {
      const { child, parameters, at } = await open({
        folder,
        precision,
        readout: 'vector',
        maxTokens: TINY_MAX_TOKENS,
        rank: 2,
        frozenShare: 0,
      });
      return (await at(parameters).finally(() => child.close())).gradient;
    }),
  );
  expect(rounded).not.toEqual(exact);
  expect(cosine(exact, rounded)).toBeGreaterThan(0.995);
  expect(dot(rounded, rounded) / dot(exact, exact)).toBeCloseTo(1, 1);
});
