import type { SideJudgments } from '../../domain/judgments.js';
import type { Exclusion, Statistic } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Overlaps } from '../overlap/overlaps.js';

export interface Annotator {
  readonly key: string;
  readonly blocked: boolean;
}

export interface AnnotatorQuality {
  readonly key: string;
  /** Every current judgment, rejected ones and test questions included. */
  readonly judgments: number;
  readonly validJudgments: number;
  /** Judgments that are valid unless their annotator is excluded. Cohen's kappa is computed over these. */
  readonly soundJudgments: number;
  /** In judgments that the first step leaves, so none for a blocked annotator. */
  readonly stanceAnswers: number;
  readonly stanceErrors: number;
  readonly stanceErrorRate: number | null;
  readonly kappa: Statistic;
  readonly partners: number;
  /** ANNOTATOR_BLOCKED, ANNOTATOR_STANCE or ANNOTATOR_KAPPA; null for an annotator who stays. */
  readonly exclusion: Exclusion | null;
  /** This and the three rates are over judgments that are neither rejected nor test questions. */
  readonly decisions: number;
  /** The share of decisions ticked. */
  readonly tickRate: number | null;
  readonly noneRate: number | null;
  readonly illegalChoiceRate: number | null;
}

/** What the valid judgments of a side say. */
export interface SideVotes {
  readonly judgments: SideJudgments;
  readonly minJudgments: number;
  /** A `VERDICT` per judgment. `judgmentExclusion` reads it. */
  readonly verdicts: Uint8Array;
  /** Per pair, at `argument * keyPointCount + keyPoint`: valid judgments that ticked the key point. */
  readonly votes: Uint32Array;
  /** Per pair: valid judgments that were offered the key point. */
  readonly raters: Uint32Array;
  /** Per argument. */
  readonly validJudgments: Uint32Array;
  /** Per argument: valid judgments that tick no key point. */
  readonly noneVotes: Uint32Array;
  /** Arguments with at least `minJudgments` valid judgments. */
  readonly labeledArguments: number;
  readonly byteSize: number;
}

/** A dataset's judgments under one protocol. Sides and annotators are in the order in which they were given. */
export interface QualityControl {
  readonly protocol: Protocol;
  readonly judgments: number;
  readonly validJudgments: number;
  /** Arguments with at least `minJudgments` valid judgments. */
  readonly labeledArguments: number;
  /** Judgments per reason. */
  readonly exclusions: Readonly<Record<Exclusion, number>>;
  readonly annotators: readonly AnnotatorQuality[];
  readonly sides: readonly SideVotes[];
  /** The pairs of annotators who are partners. */
  readonly partnerships: Overlaps;
  /** Of this result, apart from the judgments that it refers to. */
  readonly byteSize: number;
}
