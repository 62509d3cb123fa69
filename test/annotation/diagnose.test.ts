import { expect, test } from '@jest/globals';
import { diagnose } from '../../src/annotation/quality/diagnose.js';
import { type Protocol } from '../../src/domain/protocol.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { type Row, type Table, control, grid, oneSide } from './support/table.js';

const diagnosis = (table: Table, protocol: Partial<Protocol> = {}) => runAtOnce(diagnose(control(table, protocol)));
const alone = (...rows: Partial<Row>[]) => rows.map((row): Row[] => [{ annotator: 0, ticks: [0], ...row }]);

/** Makes the change that the diagnosis names, and gives the number of arguments then labelled. */
function followAdvice(table: Table, protocol: Partial<Protocol>): number {
  const [, name, value] = /Set (\w+) to (-?[\d.]+) to/.exec(diagnosis(table, protocol)!)!;
  return control(table, { ...protocol, [name]: Number(value) }).labeledArguments;
}

test('there is nothing to say without judgments, or with a label', () => {
  expect(diagnosis(oneSide(1, [[]]))).toBeNull();
  expect(diagnosis(grid('1 1', '1'), { minJudgments: 2 })).toBeNull();
});

test('too few judgments: it names the minimum that labels most arguments', () => {
  const table = grid('1 1 0 1', '1 0 0', '0 0 0', '1');
  expect(diagnosis(table)).toBe(
    'The judgments label no argument: the most valid judgments that any argument has is 4, and minJudgments is 7. ' +
      'Set minJudgments to 3 to label 3 arguments, or collect more judgments.',
  );
  expect(followAdvice(table, {})).toBe(3);
});

test('key points that too few were offered', () => {
  expect(diagnosis(grid('1? 1? ?1'), { minJudgments: 3 })).toMatch(/offered to more than 2 .* Set minJudgments to 2/);
  expect(diagnosis(grid('? ?'), { minJudgments: 1 })).toMatch(/no valid judgment was offered any/);
});

test('everyone fails annotator-kappa', () => {
  const table = grid('1 0', '0 1', '1 1');
  const protocol = { minJudgments: 2, minPartners: 1, minSharedJudgments: 1 };
  expect(diagnosis(table, protocol)).toMatch(/6 of 6 judgments \(6 ANNOTATOR_KAPPA\).* Set minAnnotatorKappa to -0.5 /);
  expect(followAdvice(table, protocol)).toBe(3);
});

test('everyone fails the stance test', () => {
  const table = oneSide(1, alone({ stance: 'right' }, { stance: 'right' }, { stance: 'wrong' }));
  expect(diagnosis(table, { minJudgments: 1 })).toMatch(/Set maxStanceErrorRate to 0.34 /);
  expect(followAdvice(table, { minJudgments: 1 })).toBe(2);
});

test('a shortage that exclusions cause names their setting too', () => {
  const rows = (stance: Row['stance']): Row[] =>
    [0, 1, 2].map((annotator) => ({ annotator, ticks: [], stance: annotator ? stance : 'right' }));
  expect(diagnosis(oneSide(1, [rows('right'), rows('wrong')]), { minJudgments: 3 })).toMatch(
    /Set minJudgments to 1 .*4 ANNOTATOR_STANCE.* Set maxStanceErrorRate to 0.5 /,
  );
});

test.each([
  [oneSide(1, alone({}), [0]), /1 ANNOTATOR_BLOCKED.*Unblock/],
  [
    oneSide(1, alone({ mark: 'REJECTED' }, { mark: 'TEST_QUESTION' })),
    /1 REJECTED, 1 TEST_QUESTION.*ordinary judgments/,
  ],
  [oneSide(1, alone({ stance: 'wrong' })), /wrong way round/],
  [oneSide(1, alone({ none: true })), /1 ILLEGAL_CHOICE.*both None and a key point/],
])('what no threshold can mend gets its own advice (%#)', (table, advice) => {
  expect(diagnosis(table)).toMatch(advice);
});
