import { AnnotatorPairs } from '../../../src/annotation/overlap/annotator-pairs.js';
import { controlQuality } from '../../../src/annotation/quality/control-quality.js';
import { type DatasetProfile, profileDataset } from '../../../src/annotation/quality/dataset-profile.js';
import type { Annotator, QualityControl } from '../../../src/annotation/quality/quality-control.js';
import { FLAG, type SideJudgments } from '../../../src/domain/judgments.js';
import { PAPER_PROTOCOL, type Protocol } from '../../../src/domain/protocol.js';
import { runAtOnce } from '../../../src/domain/steps.js';

/** A simulated judgment. */
export interface Row {
  annotator: number;
  ticks: number[];
  /** All key points when left out. */
  offered?: number[];
  none?: boolean;
  tickedWithdrawn?: boolean;
  stance?: 'right' | 'wrong';
  mark?: 'REJECTED' | 'TEST_QUESTION';
}

export interface SideTable {
  keyPointCount: number;
  /** Each argument's judgments. */
  arguments: Row[][];
}

export interface Table {
  sides: SideTable[];
  annotators: Annotator[];
}

export function toSideJudgments({ keyPointCount, arguments: judged }: SideTable): SideJudgments {
  const rows = judged.flat();
  const all = [...Array(keyPointCount).keys()];
  const offerIndexes = new Map<string, number>();
  const offers: Uint8Array[] = [];
  const offer = Uint32Array.from(rows, ({ offered = all }) => {
    const key = offered.join();
    if (!offerIndexes.has(key)) {
      offerIndexes.set(key, offers.length);
      offers.push(Uint8Array.from(all, (keyPoint) => Number(offered.includes(keyPoint))));
    }
    return offerIndexes.get(key)!;
  });
  return {
    argumentCount: judged.length,
    keyPointCount,
    argumentStart: starts(judged),
    annotator: Uint32Array.from(rows, (row) => row.annotator),
    flags: Uint8Array.from(rows, flagsOf),
    offer,
    offers,
    tickStart: starts(rows.map((row) => row.ticks)),
    ticks: Uint16Array.from(rows.flatMap((row) => row.ticks.toSorted((a, b) => a - b))),
  };
}

function starts(lists: unknown[][]): Uint32Array {
  const result = new Uint32Array(lists.length + 1);
  lists.forEach((list, index) => (result[index + 1] = result[index] + list.length));
  return result;
}

function flagsOf(row: Row): number {
  return (
    (row.none ? FLAG.none : 0) |
    (row.tickedWithdrawn ? FLAG.tickedWithdrawn : 0) |
    (row.stance ? FLAG.stanceAnswered : 0) |
    (row.stance === 'wrong' ? FLAG.stanceWrong : 0) |
    (row.mark === 'REJECTED' ? FLAG.rejected : 0) |
    (row.mark === 'TEST_QUESTION' ? FLAG.testQuestion : 0)
  );
}

export function annotatorList(count: number, blocked: number[] = []): Annotator[] {
  return Array.from({ length: count }, (_, index) => ({ key: `w${index}`, blocked: blocked.includes(index) }));
}

export function oneSide(keyPointCount: number, judged: Row[][], blocked: number[] = []): Table {
  const count = judged.flat().reduce((most, row) => Math.max(most, row.annotator + 1), 0);
  return { sides: [{ keyPointCount, arguments: judged }], annotators: annotatorList(count, blocked) };
}

/**
 * One side from a string per argument, with a word per annotator and a character per key point: "10 0? -" says that
 * annotator 0 ticked the first of two key points, 1 was offered only the first and left it, and 2 did not judge.
 */
export function grid(...lines: string[]): Table {
  const positions = (word: string, keep: string) => [...word].flatMap((mark, at) => (keep.includes(mark) ? at : []));
  const words = lines.map((line) => line.split(' '));
  const judged = words.map((line) =>
    line.flatMap((word, annotator) =>
      word === '-' ? [] : { annotator, ticks: positions(word, '1'), offered: positions(word, '01') },
    ),
  );
  return oneSide(Math.max(...words.flat().map((word) => word.length)), judged);
}

/** One argument with one key point, which `votes` of `raters` annotators ticked. */
export function split(votes: number, raters: number): Table {
  return grid(Array.from({ length: raters }, (_, index) => (index < votes ? '1' : '0')).join(' '));
}

export function profileOf(table: Table): DatasetProfile {
  return runAtOnce(profileDataset(table.sides.map(toSideJudgments), table.annotators.length));
}

export function control(table: Table, protocol: Partial<Protocol> = {}): QualityControl {
  return runAtOnce(controlQuality(profileOf(table), table.annotators, { ...PAPER_PROTOCOL, ...protocol }));
}

export function pairsOf(table: Table, protocol: Partial<Protocol>): AnnotatorPairs {
  return new AnnotatorPairs(profileOf(table).overlaps, control(table, protocol).partnerships);
}

export const everySide = (quality: QualityControl) => ({ sides: [...quality.sides.keys()] });
