import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { measureAgreement } from '../../src/annotation/agreement/measure-agreement.js';
import { annotatorKappaInterval } from '../../src/annotation/intervals/annotator-kappa-interval.js';
import { coefficientIntervals } from '../../src/annotation/intervals/coefficient-intervals.js';
import { stanceAccuracyInterval } from '../../src/annotation/intervals/stance-accuracy-interval.js';
import { consolidate } from '../../src/annotation/labels/consolidate.js';
import { CONSOLIDATIONS, type Protocol } from '../../src/domain/protocol.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { arbitraryProtocol, arbitraryTable } from './support/arbitrary-table.js';
import { labelsOf } from './support/named-labels.js';
import { type Row, type Table, control, everySide, grid, oneSide, split, pairsOf } from './support/table.js';

const LENIENT = { minJudgments: 1, minSharedJudgments: 1, minPartners: 1, minAnnotatorKappa: -1 };
const undefinedSince = (reason: RegExp) => ({ value: null, undefinedBecause: expect.stringMatching(reason) });

const agreementOf = (table: Table, protocol: Partial<Protocol> = LENIENT) =>
  runAtOnce(measureAgreement(control(table, protocol), { sides: [0] }));
const firstTwo = (table: Table) => pairsOf(table, LENIENT).between(0, 1);

test('unequal numbers of raters: each pair uses its own', () => {
  const { observed, fleissKappa } = agreementOf(grid('1 1', '1 0 0', '0 0 0 0'));
  // Observed (1 + 1/3 + 1) / 3; mean share of ticks (1 + 1/3 + 0) / 3 = 4/9, so chance is 41/81.
  expect(observed.value).toBeCloseTo(7 / 9, 12);
  expect(fleissKappa.value).toBeCloseTo(22 / 40, 12);
});

describe.each([
  ['ticks', '11 11 11', 'MATCH'],
  ['leaves', '00 00 00', 'NO_MATCH'],
])('everyone %s everything', (_, line, label) => {
  const table = grid(line, line);

  test('the coefficients are undefined with a reason, and nobody is excluded', () => {
    const undefinedCoefficient = undefinedSince(/Every decision compared is the same/);
    expect(agreementOf(table)).toMatchObject({
      observed: { value: 1 },
      fleissKappa: undefinedCoefficient,
      krippendorffAlpha: undefinedCoefficient,
      gwetAc1: undefinedCoefficient,
      meanAnnotatorKappa: undefinedSince(/partner/),
    });
    expect(firstTwo(table)).toMatchObject({ arePartners: false, kappa: undefinedSince(/one and the same answer/) });
    expect(control(table, { ...LENIENT, minAnnotatorKappa: 1 }).validJudgments).toBe(6);
  });

  test.each(CONSOLIDATIONS)('%s gives that label', (consolidation) => {
    expect(labelsOf(table, { ...LENIENT, consolidation }).pairs).toEqual(Array(4).fill(label));
  });
});

test('a missing rating is neither a category nor a no', () => {
  const table = grid('10 10 -', '- 01 01', '11 1? ?1');
  expect(agreementOf(table)).toMatchObject({
    decisions: 12,
    observed: { value: 1 },
    fleissKappa: { value: 1 },
    krippendorffAlpha: { value: 1 },
    gwetAc1: { value: 1 },
  });
  expect(firstTwo(table)).toMatchObject({ sharedJudgments: 2, sharedDecisions: 3, kappa: { value: 1 } });
});

test('annotators who share no item have no agreement, and not a perfect one', () => {
  const table = grid('10 -', '01 -', '- 10', '- 01');
  const none = undefinedSince(/more than one annotator/);
  expect(agreementOf(table)).toMatchObject({
    observed: none,
    fleissKappa: none,
    krippendorffAlpha: none,
    gwetAc1: none,
  });
  expect(firstTwo(table).kappa).toEqual(undefinedSince(/share no argument/));
  expect(firstTwo(grid('1? ?1', '0? ?0')).kappa).toEqual(undefinedSince(/never decided on the same pair/));
});

test('a row repeated as rejected work or as a test question counts once', () => {
  const table = grid('10 10', '01 11', '00 00');
  const repeat = (row: Row): Row[] => [{ ...row, mark: 'TEST_QUESTION' }, row, { ...row, mark: 'REJECTED' }];
  const repeated = oneSide(
    2,
    table.sides[0].arguments.map((rows) => rows.flatMap(repeat)),
  );
  expect(firstTwo(repeated)).toMatchObject({ sharedJudgments: 3, kappa: { value: 2 / 3 } });
  expect(agreementOf(repeated)).toEqual(agreementOf(table));
});

test('the order of rows, arguments, sides and annotators changes no bit of any result', () => {
  const reversed = ({ sides, annotators }: Table): Table => ({
    annotators: annotators.toReversed(),
    sides: sides.toReversed().map((side) => ({
      ...side,
      arguments: side.arguments
        .toReversed()
        .map((rows) => rows.toReversed().map((row) => ({ ...row, annotator: annotators.length - 1 - row.annotator }))),
    })),
  });
  const results = (table: Table, protocol: Protocol, inOrder: <T>(items: readonly T[]) => readonly T[]) => {
    const quality = control(table, protocol);
    const { sides, model } = runAtOnce(consolidate(quality));
    const bootstrap = [quality, everySide(quality), { level: 0.8, samples: 20, seed: 5 }] as const;
    return {
      annotators: inOrder(quality.annotators),
      agreement: runAtOnce(measureAgreement(quality, everySide(quality))),
      coefficientIntervals: runAtOnce(coefficientIntervals(...bootstrap)),
      stanceInterval: runAtOnce(stanceAccuracyInterval(...bootstrap)),
      kappaInterval: runAtOnce(annotatorKappaInterval(...bootstrap)),
      model: model && { ...model, annotators: inOrder(model.annotators) },
      labels: inOrder(sides).map(({ categories, pairs, posteriors, keyPointCount }) =>
        inOrder([...categories.entries()]).map(([argument, category]) => {
          const own = [argument * keyPointCount, (argument + 1) * keyPointCount];
          return [category, pairs.slice(...own), posteriors?.slice(...own)];
        }),
      ),
    };
  };
  const consolidations = fc.constantFrom(...CONSOLIDATIONS);
  const property = fc.property(arbitraryTable, arbitraryProtocol, consolidations, (table, settings, consolidation) => {
    const protocol = { ...settings, consolidation, maxIterations: 10 };
    expect(results(reversed(table), protocol, (items) => items.toReversed())).toEqual(
      results(table, protocol, (items) => items),
    );
  });
  fc.assert(property, { seed: 2020, numRuns: 150 });
});

describe('a tie is not settled silently', () => {
  const tie = { pairs: ['UNDECIDED'], categories: ['AMBIGUOUS'] };

  test('by votes', () => {
    expect(labelsOf(split(4, 8), {})).toEqual(tie);
  });

  test.each(['DAWID_SKENE', 'MACE'] as const)('by %s, even when both shares are one half', (consolidation) => {
    expect(labelsOf(split(4, 8), { consolidation, matchShare: 0.5, noMatchShare: 0.5 })).toEqual(tie);
  });
});
