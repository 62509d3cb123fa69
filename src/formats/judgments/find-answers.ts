import type { Steps } from '../../domain/steps.js';
import { isUnnamed } from '../attribute-column.js';
import { toBoolean } from '../cells/read-boolean.js';
import { loneValue } from '../cells/read-list.js';
import { type Column, type Fields, listHeaders } from '../columns.js';
import { isPersonalHeader, isPersonalValue } from '../personal-data.js';
import { fileError } from '../tables/table.js';
import { chooseAnswer } from './choose-answer.js';
import type { Job } from './job.js';
import { listQuestion, mappedQuestion, type Question, questionsOf } from './questions.js';

export interface AnswerColumns {
  answer: Question;
  stanceAnswer?: Question;
  /** Only in a table of decisions, where the answer is yes or no to this key point. */
  keyPoint?: Column;
}

/** Tells which outputs hold the answer and the stance answer. `keyPoint` is an input that names one key point. */
export function* findAnswers(
  job: Job,
  outputs: Fields,
  taken: readonly unknown[],
  keyPoint: Column | undefined,
): Steps<AnswerColumns> {
  const { layout, sample, vocabulary, reading } = job;
  const open = outputs.unmapped().filter((column) => !taken.includes(column) && !isUnnamed(column.label));
  const stanceAnswer = yield* findStanceAnswer(job, outputs, open);
  const isYesOrNo = ({ checkboxes, columns }: Question): boolean =>
    !checkboxes && sample.values(columns[0]).every((cell) => toBoolean(loneValue(cell)) !== undefined);

  // In a report, a column called "label" may as well be the expected label, uploaded with the item.
  const label = keyPoint && outputs.find('label', layout.kind === 'report' ? [] : undefined);
  if (label) return { answer: listQuestion([label]), stanceAnswer, keyPoint };

  const mapped = outputs
    .mapped('answer')
    .filter((column) => !(taken.includes(column) && vocabulary.isNone(column.label)));
  if (mapped.length > 0) {
    const answer = yield* mappedQuestion(mapped, vocabulary);
    return { answer, stanceAnswer, keyPoint: isYesOrNo(answer) ? keyPoint : undefined };
  }

  const isPersonal = (column: Column): boolean =>
    isPersonalHeader(column.label) || sample.values(column).some(isPersonalValue);
  const columns = open.filter((column) => !stanceAnswer?.columns.includes(column) && !isPersonal(column));
  const filled = columns.filter((column) => sample.values(column).length > 0);
  const verdicts = keyPoint ? filled.map((column) => listQuestion([column])).filter(isYesOrNo) : [];
  const questions = verdicts.length > 0 ? verdicts : yield* questionsOf(columns, vocabulary);
  const answer = chooseAnswer(questions, job);
  if (questions.length > 1 || answer.checkboxes) {
    reading.note(layout.table, `read ${listHeaders(answer.columns)} as the answer. See --map answer=COLUMN.`);
  }
  return { answer, stanceAnswer, keyPoint: verdicts.length > 0 ? keyPoint : undefined };
}

function* findStanceAnswer(job: Job, outputs: Fields, open: readonly Column[]): Steps<Question | undefined> {
  const mapped = outputs.mapped('stanceAnswer');
  const columns = mapped.length > 0 ? mapped : open.filter(({ name }) => /^stance(answer)?(\.|$)/.test(name));
  if (columns.length === 0) return undefined;
  const question = yield* mappedQuestion(columns, job.vocabulary);
  if (question.checkboxes || columns.length === 1) return question;
  const cause = `${listHeaders(columns)} could each be the stance answer. Name one with --map stanceAnswer=COLUMN.`;
  throw fileError(job.layout.table.name, cause);
}
