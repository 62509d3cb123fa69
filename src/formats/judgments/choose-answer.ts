import { quote } from '../../domain/errors.js';
import { USUAL_NAMES } from '../column-names.js';
import { listHeaders, mapOption } from '../columns.js';
import { fileError } from '../tables/table.js';
import type { Job } from './job.js';
import type { Question } from './questions.js';
import { splitTicks } from './split-ticks.js';

const LIKELY_NAME = /^(selected|chosen)?(answers?|keypoints?|keypointids?|choices?|labels?|match|selected|selection)$/;
const TESTED_VALUES = 100;
const LISTED_QUESTIONS = 8;

interface Candidate {
  question: Question;
  /** Most of what it ticks are known key points. */
  namesKeyPoints: boolean;
  /** It differs between judgments of one item, or is known to be an output. */
  isAnswered: boolean;
  hasLikelyName: boolean;
  /** It looks like the list of key points that was uploaded with each item. */
  isEcho: boolean;
}

/** The question that asks for the key points. The first sign that any question has must single one out. */
export function chooseAnswer(questions: Question[], job: Job): Question {
  const { layout } = job;
  const candidates = questions.map((question) => describe(question, job));
  const signs: ((candidate: Candidate) => boolean)[] = [
    ({ question }) => layout.kind === 'plain' && USUAL_NAMES.answer.includes(question.name),
    ({ namesKeyPoints, isAnswered }) => namesKeyPoints && isAnswered,
    ({ namesKeyPoints }) => namesKeyPoints,
    ({ hasLikelyName, isAnswered }) => hasLikelyName && isAnswered,
    ({ hasLikelyName, isAnswered }) => hasLikelyName || (isAnswered && layout.kind !== 'plain'),
  ];
  const open = candidates.filter(({ isEcho }) => !isEcho);
  const found = signs.map((sign) => open.filter(sign)).find((matching) => matching.length > 0) ?? [];
  // Where inputs and outputs are mixed, yes-or-no columns with unknown names could be any of either.
  const isSure = ({ question, namesKeyPoints }: Candidate): boolean =>
    !question.checkboxes || namesKeyPoints || layout.kind === 'prefixed';
  if (found.length === 1 && isSure(found[0])) return found[0].question;

  const answered = candidates.filter(({ isAnswered }) => isAnswered);
  const likely = [found, answered, candidates].find((list) => list.length > 0) ?? [];
  const options = likely
    .slice(0, LISTED_QUESTIONS)
    .map(({ question }) => question.mapTo.map((label) => mapOption('answer', label)).join(' '));
  const remedy = `Add ${options.join(', or ') || '--map answer=COLUMN'}.`;
  const columns = layout.outputs.length > 0 ? ` The columns are ${listHeaders(layout.outputs)}.` : '';
  const asAttribute = `attribute:${layout.annotator.label}`;
  const doubt =
    layout.kind === 'plain'
      ? ` If it holds no judgments, rename ${quote(layout.annotator.header)} to ${quote(asAttribute)}.`
      : '';
  throw fileError(
    layout.table.name,
    `cannot tell which column holds the annotators' answers. ${remedy}${columns}${doubt}`,
  );
}

function describe(question: Question, { layout, sample, vocabulary }: Job): Candidate {
  const ticks = question.checkboxes
    ? question.checkboxes.map(({ option }) => [option])
    : sample
        .values(question.columns[0])
        .slice(0, TESTED_VALUES)
        .map((cell) => splitTicks(cell, vocabulary));
  const options = ticks.flat().filter((option) => !vocabulary.isNone(option));
  const isAnswered = layout.kind === 'prefixed' || question.columns.some((column) => sample.varies(column));
  const isNamedAsUploaded = layout.kind === 'report' && question.name.startsWith('keypoint');
  return {
    question,
    namesKeyPoints: options.filter((option) => vocabulary.isKeyPoint(option)).length * 2 > options.length,
    isAnswered,
    hasLikelyName: LIKELY_NAME.test(question.name),
    isEcho:
      !isAnswered &&
      !(layout.kind === 'plain' && USUAL_NAMES.answer.includes(question.name)) &&
      (isNamedAsUploaded || ticks.every((list) => list.length > 1)),
  };
}
