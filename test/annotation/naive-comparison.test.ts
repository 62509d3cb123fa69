import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findConfusions } from '../../src/annotation/agreement/find-confusions.js';
import { measureAgreement } from '../../src/annotation/agreement/measure-agreement.js';
import type { Scope } from '../../src/annotation/agreement/scope.js';
import { consolidate } from '../../src/annotation/labels/consolidate.js';
import { controlQuality, judgmentExclusion } from '../../src/annotation/quality/control-quality.js';
import { profileDataset } from '../../src/annotation/quality/dataset-profile.js';
import { EXCLUSIONS } from '../../src/domain/labels.js';
import { PAPER_PROTOCOL, type Protocol } from '../../src/domain/protocol.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { approximately } from './support/approximately.js';
import { arbitraryProtocol, arbitraryTable } from './support/arbitrary-table.js';
import { naiveAgreement, naiveConfusions, naiveLabels, naiveOverlap, naiveQuality } from './support/naive.js';
import { named } from './support/named-labels.js';
import { simulate } from './support/simulate.js';
import { control, everySide, pairsOf, profileOf, type Row, type Table, toSideJudgments } from './support/table.js';

const forAllTables = (check: (table: Table, protocol: Protocol) => void) =>
  fc.assert(fc.property(arbitraryTable, arbitraryProtocol, check), { seed: 2020, numRuns: 200 });

function checkQuality(table: Table, protocol: Protocol) {
  const quality = control(table, protocol);
  const naive = naiveQuality(table, protocol);
  const exclusions = table.sides.map((side) => side.arguments.flat().map(naive.exclusion));
  const count = (reason: string | null) => exclusions.flat().filter((exclusion) => exclusion === reason).length;
  const judged = table.sides.flatMap((side) => side.arguments.map(naive.valid));
  expect(quality).toMatchObject({
    judgments: exclusions.flat().length,
    validJudgments: count(null),
    labeledArguments: judged.filter((rows) => rows.length >= protocol.minJudgments).length,
    exclusions: Object.fromEntries(EXCLUSIONS.map((reason) => [reason, count(reason)])),
    annotators: approximately(naive.annotators),
  });
  expect(exclusions.map((own, side) => own.map((_, at) => judgmentExclusion(quality.sides[side], at)))).toEqual(
    exclusions,
  );
}

function checkLabels(table: Table, protocol: Protocol) {
  expect(runAtOnce(consolidate(control(table, protocol))).sides.map(named)).toEqual(naiveLabels(table, protocol));
}

function checkAgreement(table: Table, protocol: Protocol) {
  const quality = control(table, protocol);
  const { sides } = everySide(quality);
  const [side, keyPoint] = [sides.length - 1, table.sides.at(-1)!.keyPointCount - 1];
  const check = (scope: Scope, expected: ReturnType<typeof naiveAgreement>) =>
    expect(runAtOnce(measureAgreement(quality, scope))).toMatchObject(approximately(expected));
  check({ sides }, naiveAgreement(table, protocol, sides));
  check({ sides: [side] }, naiveAgreement(table, protocol, [side]));
  if (keyPoint >= 0) check({ side, keyPoint }, naiveAgreement(table, protocol, [side], keyPoint));
}

test('quality control equals the naive version', () => forAllTables(checkQuality));

test('labels equal the naive version', () => forAllTables(checkLabels));

test('agreement equals the naive version for a dataset, a side and a key point', () => forAllTables(checkAgreement));

test('confusions equal the naive version', () =>
  forAllTables((table, protocol) => {
    expect(runAtOnce(findConfusions(control(table, protocol).sides[0]))).toEqual(naiveConfusions(table, protocol, 0));
  }));

test('pairs of annotators equal the naive version, listed or looked up', () =>
  forAllTables((table, protocol) => {
    const pairs = pairsOf(table, protocol);
    const { arePartners } = naiveQuality(table, protocol);
    const listed = Array.from({ length: pairs.count }, (_, index) => pairs.at(index));
    const everyone = [...table.annotators.keys()];
    for (const one of everyone) {
      const own = everyone.map((other) => pairs.between(one, other));
      const expected = everyone.map((other) => {
        const { kappa, ...shared } = naiveOverlap(table, one, other);
        return { ...shared, kappa: { value: kappa }, arePartners: arePartners(one, other) };
      });
      expect(own).toMatchObject(approximately(expected));
      expect(pairs.indexesWith(one).map((index) => listed[index])).toEqual(own.filter((pair) => pair.sharedJudgments));
    }
    expect(listed).toEqual(listed.toSorted((a, b) => a.first - b.first || a.second - b.second));
  }));

test('a side that takes many steps equals the naive version', () => {
  const table = simulate(1, 3000, 6, 20);
  const protocol = { ...PAPER_PROTOCOL, minJudgments: 5 };
  expect(pairsOf(table, protocol).between(1, 4).kappa.value).toBeCloseTo(naiveOverlap(table, 1, 4).kappa!, 9);
  checkLabels(table, protocol);
});

test('an earlier result changes nothing, whatever has changed since', () => {
  const changes = fc.record({
    other: arbitraryTable,
    otherProtocol: arbitraryProtocol,
    changed: fc.subarray(['side', 'annotators', 'minJudgments', 'matchShare', 'noMatchShare', 'minAnnotatorKappa']),
  });
  const property = fc.property(arbitraryTable, arbitraryProtocol, changes, (table, protocol, change) => {
    const { other, otherProtocol, changed } = change;
    const results = (quality: ReturnType<typeof control>) => ({
      quality,
      labels: runAtOnce(consolidate(quality)),
      agreement: runAtOnce(measureAgreement(quality, everySide(quality))),
    });
    const previous = results(control(table, protocol)).quality;
    const next = {
      sides: changed.includes('side') ? table.sides.with(0, other.sides[0]) : table.sides,
      annotators: changed.includes('annotators') ? other.annotators : table.annotators,
    };
    const settings = Object.entries(otherProtocol).filter(([name]) => changed.includes(name as never));
    const nextProtocol = { ...protocol, ...Object.fromEntries(settings) };
    const sides = next.sides.map((side, at) =>
      side === table.sides[at] ? previous.sides[at].judgments : toSideJudgments(side),
    );
    const earlier = runAtOnce(
      profileDataset(
        previous.sides.map(({ judgments }) => judgments),
        table.annotators.length,
      ),
    );
    const profile = runAtOnce(profileDataset(sides, next.annotators.length, earlier));
    expect(profile).toEqual(profileOf(next));
    const reused = runAtOnce(controlQuality(profile, next.annotators, nextProtocol, previous));
    expect(results(reused)).toEqual(results(control(next, nextProtocol)));
  });
  fc.assert(property, { seed: 2020, numRuns: 200 });
});

test('sums that follow a change to one judgment equal new ones', () => {
  const edits: ((row: Row, keyPoints: number[]) => Row[])[] = [
    () => [],
    (row) => [{ ...row, annotator: 5 }],
    (row) => [{ ...row, stance: 'wrong' }],
    (row) => [{ ...row, ticks: row.ticks.slice(1) }],
    (row) => [{ ...row, offered: row.ticks }],
    (row, keyPoints) => [{ ...row, ticks: (row.offered ?? keyPoints).slice(0, row.ticks.length) }],
  ];
  const property = fc.property(arbitraryTable, fc.nat(), fc.constantFrom(...edits), (table, place, edit) => {
    const [side] = table.sides;
    const rows = side.arguments.flat();
    const keyPoints = [...Array(side.keyPointCount).keys()];
    const edited = side.arguments.map((own) =>
      own.flatMap((row) => (row === rows[place % rows.length] ? edit(row, keyPoints) : row)),
    );
    const next = { ...table, sides: table.sides.with(0, { ...side, arguments: edited }) };
    const followed = profileDataset(next.sides.map(toSideJudgments), next.annotators.length, profileOf(table));
    expect(runAtOnce(followed)).toEqual(profileOf(next));
  });
  fc.assert(property, { seed: 2020, numRuns: 200 });
});
