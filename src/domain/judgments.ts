/** Why the labelling platform set a judgment aside. */
export type Mark = 'REJECTED' | 'TEST_QUESTION';

/** The bits of `SideJudgments.flags`. */
export const FLAG = {
  /** None was ticked. */
  none: 1,
  /** It ticked a key point since deleted or reworded: it is not a None, and with None ticked it is illegal. */
  tickedWithdrawn: 2,
  stanceAnswered: 4,
  stanceWrong: 8,
  rejected: 16,
  testQuestion: 32,
} as const;

/**
 * A side's current judgments, as columns with one entry per judgment, ordered by argument. Arguments and key points
 * go by their position in the side, which is import order. An annotator has at most one judgment of an argument that
 * is neither rejected nor a test question. Never modified: a write makes a new object.
 */
export interface SideJudgments {
  readonly argumentCount: number;
  readonly keyPointCount: number;
  /** The judgments of argument `a` are those from `argumentStart[a]` up to `argumentStart[a + 1]`. */
  readonly argumentStart: Uint32Array;
  /** Position in the dataset's list of annotators, which only ever grows at its end. */
  readonly annotator: Uint32Array;
  readonly flags: Uint8Array;
  /** Index into `offers`. */
  readonly offer: Uint32Array;
  /** Each distinct set of key points shown: 1 at the position of a key point that was offered, else 0. */
  readonly offers: readonly Uint8Array[];
  /** The ticks of judgment `j` are `ticks` from `tickStart[j]` up to `tickStart[j + 1]`. */
  readonly tickStart: Uint32Array;
  /** Positions of ticked key points: all offered, and ascending within a judgment. */
  readonly ticks: Uint16Array;
}
