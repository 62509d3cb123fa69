import { type Agreement, measureAgreement as measureScope } from '../annotation/agreement/measure-agreement.js';
import { consolidate as labelSides } from '../annotation/labels/consolidate.js';
import { controlQuality as controlSides } from '../annotation/quality/control-quality.js';
import { profileDataset } from '../annotation/quality/dataset-profile.js';
import { diagnose } from '../annotation/quality/diagnose.js';
import type { AnnotatorQuality, QualityControl } from '../annotation/quality/quality-control.js';
import { CATEGORIES, type Category, type Exclusion, PAIR_LABELS, type PairLabel } from '../domain/labels.js';
import { CONSOLIDATIONS, PAPER_PROTOCOL, type Protocol, resolveProtocol } from '../domain/protocol.js';
import { runAtOnce } from '../domain/steps.js';
import { checkOneOf } from './check-input.js';
import { type JudgedSide, type PackedSide, packSide } from './judged-sides.js';

export type { Agreement, AnnotatorQuality };

/** Settings that are left out are the paper's. */
export interface JudgmentOptions extends Partial<Omit<Protocol, 'labelSource'>> {
  /** Annotators whose judgments are all excluded. */
  blocked?: readonly string[];
}

export interface QualityReport {
  judgments: number;
  validJudgments: number;
  /** Arguments with at least `minJudgments` valid judgments. */
  labeledArguments: number;
  /** Judgments per reason. */
  exclusions: Record<Exclusion, number>;
  /** In the order of their first judgments. */
  annotators: readonly AnnotatorQuality[];
  /** If the judgments label no argument: why, and which setting to change. */
  diagnosis: string | null;
}

export interface LabeledKeyPoint {
  keyPoint: string;
  label: PairLabel;
  /** Valid judgments that ticked it, of the `raters` that were offered it. */
  votes: number;
  raters: number;
  /** The probability of a match under Dawid-Skene or MACE. Null when votes are counted, or without a rater. */
  posterior: number | null;
}

export interface ArgumentLabel {
  argument: string;
  category: Category;
  validJudgments: number;
  noneVotes: number;
  /** In the order of the side's key points. */
  pairs: LabeledKeyPoint[];
}

/** Which annotators and judgments the protocol excludes. Annotators are assessed over all the sides together. */
export function controlQuality(sides: readonly JudgedSide[], options?: JudgmentOptions): QualityReport {
  const { quality } = assess(sides, options);
  const { judgments, validJudgments, labeledArguments, exclusions, annotators } = quality;
  const diagnosis = runAtOnce(diagnose(quality));
  return { judgments, validJudgments, labeledArguments, exclusions, annotators, diagnosis };
}

/** Agreement among the judgments that quality control leaves. */
export function measureAgreement(sides: readonly JudgedSide[], options?: JudgmentOptions): Agreement {
  return runAtOnce(measureScope(assess(sides, options).quality, { sides: [...sides.keys()] }));
}

/** For each side, the labels of its arguments, in the order of their first judgments. */
export function consolidate(sides: readonly JudgedSide[], options?: JudgmentOptions): ArgumentLabel[][] {
  const { quality, packed } = assess(sides, options);
  return runAtOnce(labelSides(quality)).sides.map(({ categories, pairs, posteriors }, side) => {
    const { votes, raters, validJudgments, noneVotes } = quality.sides[side];
    const { keyPoints } = sides[side];
    const pairAt = (pair: number): Omit<LabeledKeyPoint, 'keyPoint'> => ({
      label: PAIR_LABELS[pairs[pair]],
      votes: votes[pair],
      raters: raters[pair],
      posterior: posteriors && !Number.isNaN(posteriors[pair]) ? posteriors[pair] : null,
    });
    return packed[side].arguments.map((argument, at) => ({
      argument,
      category: CATEGORIES[categories[at]],
      validJudgments: validJudgments[at],
      noneVotes: noneVotes[at],
      pairs: keyPoints.map((keyPoint, column) => ({ keyPoint, ...pairAt(at * keyPoints.length + column) })),
    }));
  });
}

function assess(
  sides: readonly JudgedSide[],
  { blocked = [], ...settings }: JudgmentOptions = {},
): { quality: QualityControl; packed: PackedSide[] } {
  for (const name of Object.keys(settings)) checkOneOf('A setting', name, [...Object.keys(PAPER_PROTOCOL), 'blocked']);
  const protocol = resolveProtocol(PAPER_PROTOCOL, settings);
  checkOneOf('consolidation', protocol.consolidation, CONSOLIDATIONS);
  const keys = [...new Set(sides.flatMap(({ judgments }) => judgments.map(({ annotator }) => annotator)))];
  const positions = new Map(keys.map((key, position) => [key, position]));
  const packed = sides.map((side) => packSide(side, positions));
  const blockedKeys = new Set(blocked);
  const annotators = keys.map((key) => ({ key, blocked: blockedKeys.has(key) }));
  const judgments = packed.map((side) => side.judgments);
  const profile = runAtOnce(profileDataset(judgments, annotators.length));
  return { quality: runAtOnce(controlSides(profile, annotators, protocol)), packed };
}
