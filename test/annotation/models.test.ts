import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { consolidate } from '../../src/annotation/labels/consolidate.js';
import { digamma } from '../../src/annotation/models/digamma.js';
import { type Protocol } from '../../src/domain/protocol.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { approximately } from './support/approximately.js';
import { labelsOf } from './support/named-labels.js';
import { type Table, control, grid, oneSide, split } from './support/table.js';

const crowdKit: {
  judgments: string[];
  fits: { method: 'DAWID_SKENE' | 'MACE'; iterations: number; posteriors: number[]; annotators: object[] }[];
} = JSON.parse(readFileSync(new URL('fixtures/crowd-kit.json', import.meta.url), 'utf8'));

const simulated = grid(...crowdKit.judgments);
const fit = (table: Table, protocol: Partial<Protocol>) => runAtOnce(consolidate(control(table, protocol)));

test.each(crowdKit.fits)('$method equals crowd-kit after $iterations iterations', (expected) => {
  const { sides, model } = fit(simulated, { consolidation: expected.method, maxIterations: expected.iterations });
  expect([...sides[0].posteriors!]).toEqual(approximately(expected.posteriors, 8));
  expect(model).toMatchObject({
    iterations: expected.iterations,
    converged: false,
    annotators: approximately(expected.annotators, 8),
  });
});

describe.each(['DAWID_SKENE', 'MACE'] as const)('%s', (consolidation) => {
  test('stops at the first iteration that hardly moves a posterior', () => {
    const model = fit(simulated, { consolidation, maxIterations: 1000 }).model!;
    const shorter = fit(simulated, { consolidation, maxIterations: model.iterations - 1 }).model!;
    expect([model.converged, shorter.converged]).toEqual([true, false]);
    expect(model.lastChange).toBeLessThanOrEqual(1e-4);
  });

  test('trusts two annotators who are usually right over three who are not', () => {
    const noise = ['0 0 0', '0 0 1', '0 1 0', '0 1 1', '1 0 0', '1 0 1', '1 1 0', '1 1 1'];
    const known = noise.flatMap((line) => [`1 1 ${line} 1 1`, `0 0 ${line} 0 0`]);
    const table = grid('1 1 0 0 0', '0 0 1 1 1', ...known);
    expect(labelsOf(table, { minJudgments: 5 }).categories.slice(0, 2)).toEqual(['NONE', 'SINGLE']);
    expect(labelsOf(table, { minJudgments: 5, consolidation }).categories.slice(0, 2)).toEqual(['SINGLE', 'NONE']);
    const [careful, , careless] = fit(table, { consolidation }).model!.annotators;
    expect(careful.competence).toBeGreaterThan(0.9);
    expect(careless.competence).toBeLessThan(0.55);
  });

  test('gives no label below minJudgments, and no posterior without a decision', () => {
    const table = grid('10 10 10', '1? 1? -');
    expect(labelsOf(table, { consolidation, minJudgments: 3 }).categories).toEqual(['SINGLE', 'UNLABELED']);
    expect(Array.from(fit(table, { consolidation }).sides[0].posteriors!, Math.round)).toEqual([1, 0, 1, NaN]);
  });

  test('learns nothing from excluded judgments', () => {
    const blocked = fit(oneSide(3, simulated.sides[0].arguments, [7]), { consolidation });
    const without = simulated.sides[0].arguments.map((rows) => rows.filter(({ annotator }) => annotator !== 7));
    expect(blocked.sides).toEqual(fit(oneSide(3, without), { consolidation }).sides);
    expect(blocked.model!.annotators[7]).toEqual({ competence: null, sensitivity: null, specificity: null });
  });

  test('does not underflow with 800 raters of one pair', () => {
    const table = oneSide(
      1,
      [split(600, 800), split(0, 800)].map(({ sides }) => sides[0].arguments[0]),
    );
    expect(labelsOf(table, { consolidation }).pairs).toEqual(['MATCH', 'NO_MATCH']);
  });

  test('has nothing to fit without a valid judgment', () => {
    expect(fit(oneSide(2, [[]]), { consolidation }).model).toMatchObject({ iterations: 0, lastChange: 0 });
  });
});

test('digamma has its known values', () => {
  const euler = 0.5772156649015329;
  expect([1, 0.5, 2].map(digamma)).toEqual(approximately([-euler, -euler - 2 * Math.LN2, 1 - euler], 13));
});
