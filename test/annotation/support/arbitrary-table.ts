import fc from 'fast-check';
import { PAPER_PROTOCOL, type Protocol } from '../../../src/domain/protocol.js';
import { type Row, type SideTable, type Table, annotatorList } from './table.js';

const ANNOTATORS = 5;

const rarely = fc.nat(11).map((draw) => draw === 7);
const percent = (min: number, max: number) => fc.integer({ min, max }).map((fives) => (5 * fives) / 100);

function arbitraryRow(keyPoints: number[], annotator: number, marks: Row['mark'][]): fc.Arbitrary<Row> {
  return fc
    .record({
      offered: fc.oneof({ weight: 3, arbitrary: fc.constant(keyPoints) }, fc.subarray(keyPoints)),
      ticks: fc.subarray(keyPoints),
      none: rarely,
      tickedWithdrawn: rarely,
      stance: fc.constantFrom<Row['stance']>(undefined, 'wrong', ...Array<'right'>(10).fill('right')),
      mark: fc.constantFrom(...marks),
    })
    .map((row) => ({ ...row, annotator, ticks: row.ticks.filter((tick) => row.offered.includes(tick)) }));
}

/** 33 key points need a second word of bits. */
const arbitrarySide: fc.Arbitrary<SideTable> = fc.constantFrom(0, 1, 2, 2, 3, 3, 4, 33).chain((keyPointCount) => {
  const keyPoints = [...Array(keyPointCount).keys()];
  const ordinary = Array.from({ length: ANNOTATORS }, (_, annotator) =>
    fc.option(arbitraryRow(keyPoints, annotator, [undefined]), { freq: 5 }),
  );
  const marked = fc.nat(ANNOTATORS - 1).chain((one) => arbitraryRow(keyPoints, one, ['REJECTED', 'TEST_QUESTION']));
  const argument = fc
    .tuple(...ordinary, fc.option(marked, { freq: 2 }))
    .map((rows) => rows.filter((row) => row !== null));
  return fc.array(argument, { maxLength: 6 }).map((judged) => ({ keyPointCount, arguments: judged }));
});

/** Small simulated tables with gaps, partial offers and every kind of fault. The last annotator never judges. */
export const arbitraryTable: fc.Arbitrary<Table> = fc.record({
  sides: fc.array(arbitrarySide, { minLength: 1, maxLength: 3 }),
  annotators: fc.subarray([1, 3], { maxLength: 1 }).map((blocked) => annotatorList(ANNOTATORS + 1, blocked)),
});

/** Shares are whole percentages. */
export const arbitraryProtocol: fc.Arbitrary<Protocol> = fc
  .record({
    maxStanceErrorRate: percent(2, 12),
    minAnnotatorKappa: percent(-6, 2),
    minSharedJudgments: fc.nat(3),
    minPartners: fc.nat(3),
    minJudgments: fc.integer({ min: 1, max: 3 }),
    matchShare: percent(0, 20),
    noMatchShare: percent(0, 12),
  })
  .map((settings) => ({ ...PAPER_PROTOCOL, ...settings }));
