import { EXCLUSIONS } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { counted } from '../../domain/counted.js';
import { inChunks } from '../in-chunks.js';
import type { QualityControl } from './quality-control.js';

/** Why the judgments label no argument, and which setting to change. Null if they label one, or if there are none. */
export function* diagnose(quality: QualityControl): Steps<string | null> {
  if (quality.judgments === 0) return null;
  const cause = quality.validJudgments === 0 ? whyNothingIsValid(quality) : yield* whyTooFewAreValid(quality);
  return cause && `The judgments label no argument: ${cause}`;
}

function* whyTooFewAreValid(quality: QualityControl): Steps<string | null> {
  const { minJudgments } = quality.protocol;
  // By the number of raters of an argument's most seen pair.
  const argumentsByRaters: number[] = [];
  for (const { judgments, raters, validJudgments } of quality.sides) {
    const { argumentCount, keyPointCount } = judgments;
    yield* inChunks(argumentCount, argumentCount + raters.length, (from, to) => {
      for (let argument = from; argument < to; argument++) {
        let most = keyPointCount === 0 ? validJudgments[argument] : 0;
        for (let pair = argument * keyPointCount; pair < (argument + 1) * keyPointCount; pair++) {
          most = Math.max(most, raters[pair]);
        }
        argumentsByRaters[most] = (argumentsByRaters[most] ?? 0) + 1;
      }
    });
    if (argumentsByRaters.length > minJudgments) return null;
  }
  const most = argumentsByRaters.length - 1;
  if (most === 0) return 'no valid judgment was offered any of the current key points. Collect new judgments.';

  const labeledAt = (least: number): number => argumentsByRaters.slice(least).reduce((sum, count) => sum + count, 0);
  let suggested = most;
  while (2 * labeledAt(suggested) <= labeledAt(1)) suggested--;
  const shortage =
    quality.labeledArguments === 0
      ? `the most valid judgments that any argument has is ${most}`
      : `no key point was offered to more than ${most} of an argument's valid judgments`;
  return (
    `${shortage}, and minJudgments is ${minJudgments}. Set minJudgments to ${suggested} to label ` +
    `${counted(labeledAt(suggested), 'argument')}, or collect more judgments.` +
    (quality.validJudgments < quality.judgments ? ` Quality control excludes ${listExclusions(quality)}.` : '') +
    (quality.exclusions.ANNOTATOR_STANCE + quality.exclusions.ANNOTATOR_KAPPA > quality.validJudgments
      ? ` ${remedyForAnnotators(quality)}`
      : '')
  );
}

function whyNothingIsValid(quality: QualityControl): string {
  return `quality control excludes ${listExclusions(quality)}. ${remedyForAnnotators(quality)}`;
}

/** The change that lets most of the annotators whom one step excludes stay. */
function remedyForAnnotators({ annotators, exclusions, judgments, protocol }: QualityControl): string {
  const lost = annotators.filter(({ soundJudgments }) => soundJudgments > 0);
  const kappas = lost.flatMap(({ exclusion, kappa }) => (exclusion === 'ANNOTATOR_KAPPA' ? (kappa.value ?? []) : []));
  const rates = lost.flatMap(({ exclusion, stanceErrorRate }) =>
    exclusion === 'ANNOTATOR_STANCE' ? (stanceErrorRate ?? []) : [],
  );
  if (kappas.length > 0 && kappas.length >= rates.length) {
    const median = kappas.sort((a, b) => b - a)[kappas.length >> 1];
    return (
      `Annotator-kappa is below minAnnotatorKappa (${protocol.minAnnotatorKappa}) for ` +
      `${counted(kappas.length, 'annotator')}. Set minAnnotatorKappa to ${Math.floor(100 * median) / 100} to keep ` +
      `most of them.`
    );
  }
  const swapHint = "Check that the arguments' stances, or the stance answers, are not the wrong way round.";
  if (rates.length > 0) {
    const median = rates.sort((a, b) => a - b)[rates.length >> 1];
    return (
      `The stance error rate is above maxStanceErrorRate (${protocol.maxStanceErrorRate}) for ` +
      `${counted(rates.length, 'annotator')}. Set maxStanceErrorRate to ${roundUp(median)} to let most of them ` +
      `pass.${median > 0.5 ? ` ${swapHint}` : ''}`
    );
  }
  if (lost.some(({ exclusion }) => exclusion === 'ANNOTATOR_BLOCKED')) {
    return 'Unblock annotators, or add them to the trusted list.';
  }
  if (exclusions.REJECTED + exclusions.TEST_QUESTION === judgments) {
    return 'No setting admits rejected work or test questions. Import the ordinary judgments of the job.';
  }
  return exclusions.ANNOTATOR_STANCE + exclusions.WRONG_STANCE > 0
    ? `No setting admits a judgment with a wrong stance answer. ${swapHint}`
    : 'No setting admits a judgment that has a wrong stance answer, or that ticks both None and a key point.';
}

/** To two decimals, leaving a rate that has no more than two as it is. */
function roundUp(rate: number): number {
  const percent = Math.round(100 * rate);
  return (percent / 100 < rate ? percent + 1 : percent) / 100;
}

function listExclusions({ exclusions, judgments, validJudgments }: QualityControl): string {
  const reasons = EXCLUSIONS.filter((reason) => exclusions[reason] > 0);
  const list = reasons.map((reason) => `${exclusions[reason]} ${reason}`).join(', ');
  return `${judgments - validJudgments} of ${counted(judgments, 'judgment')} (${list})`;
}
