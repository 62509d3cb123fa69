import { PAIR } from '../../domain/labels.js';
import type { Protocol } from '../../domain/protocol.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES, byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import { type ModelFit, fitModel } from '../models/fit-model.js';
import type { QualityControl, SideVotes } from '../quality/quality-control.js';
import { type LabelRule, posteriorRule, voteRule } from './label-rule.js';
import { CATEGORY, type SideLabels, matchedCategory, unlabeledSide } from './side-labels.js';

export interface JudgmentLabels {
  /** One for each of `QualityControl.sides`, whatever the protocol's `labelSource`. */
  readonly sides: readonly SideLabels[];
  /** Null when votes are counted. */
  readonly model: ModelFit | null;
  readonly byteSize: number;
}

const lastVoteLabels = new WeakMap<SideVotes, { protocol: Protocol; labels: SideLabels }>();

/** The labels that a dataset's valid judgments give, by the protocol's consolidation. */
export function* consolidate(quality: QualityControl): Steps<JudgmentLabels> {
  const { protocol } = quality;
  const sides: SideLabels[] = [];
  let model: ModelFit | null = null;
  if (protocol.consolidation === 'VOTES') {
    const rule = voteRule(protocol);
    for (const side of quality.sides) sides.push(yield* labelByVotes(side, protocol, rule));
  } else {
    const { fit, posteriors } = yield* fitModel(quality, protocol.consolidation);
    model = fit;
    for (const [index, side] of quality.sides.entries()) {
      sides.push(yield* labelSide(side, posteriorRule(protocol, posteriors[index]), posteriors[index]));
    }
  }
  const modelBytes = OBJECT_BYTES * (model?.annotators.length ?? 0);
  return { sides, model, byteSize: sides.reduce((bytes, side) => bytes + side.byteSize, modelBytes) };
}

function* labelByVotes(side: SideVotes, protocol: Protocol, rule: LabelRule): Steps<SideLabels> {
  const last = lastVoteLabels.get(side);
  if (last?.protocol.matchShare === protocol.matchShare && last.protocol.noMatchShare === protocol.noMatchShare) {
    return last.labels;
  }
  const labels = yield* labelSide(side, rule, null);
  lastVoteLabels.set(side, { protocol, labels });
  return labels;
}

/** The category speaks of the pairs that enough judgments saw. With key points but no such pair, it is UNLABELED. */
function* labelSide(side: SideVotes, rule: LabelRule, posteriors: Float64Array | null): Steps<SideLabels> {
  const { judgments, raters, validJudgments, minJudgments } = side;
  const { argumentCount, keyPointCount } = judgments;
  const labels = unlabeledSide(argumentCount, keyPointCount);
  if (judgments.annotator.length === 0) return labels;
  const { pairs, categories } = labels;
  yield* inChunks(argumentCount, 4 * pairs.length, (from, to) => {
    for (let argument = from; argument < to; argument++) {
      if (validJudgments[argument] < minJudgments) continue;
      let seen = 0;
      let matches = 0;
      for (let pair = argument * keyPointCount; pair < (argument + 1) * keyPointCount; pair++) {
        if (raters[pair] < minJudgments) continue;
        seen++;
        pairs[pair] = rule.label(side, pair);
        if (pairs[pair] === PAIR.match) matches++;
      }
      if (matches > 0) categories[argument] = matchedCategory(matches);
      else if (seen > 0 || keyPointCount === 0) {
        categories[argument] = rule.isNone(side, argument) ? CATEGORY.none : CATEGORY.ambiguous;
      }
    }
  });
  const bytes = labels.byteSize + (posteriors ? byteSize(posteriors) : 0);
  return { ...labels, source: 'JUDGMENTS', posteriors, byteSize: bytes };
}
