import { quote } from '../../domain/errors.js';
import { type Field, FIELDS } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { isUnnamed } from '../attribute-column.js';
import { toBoolean } from '../cells/read-boolean.js';
import { isStructured, loneValue } from '../cells/read-list.js';
import { ID_NAMES, LIKELY_TEXT_NAMES } from '../column-names.js';
import { type Column, columnsOf, type Fields, listHeaders, named } from '../columns.js';
import { findText } from '../corpora/find-text.js';
import { sideColumns } from '../corpora/side-reader.js';
import { isPersonalHeader, isPersonalValue } from '../personal-data.js';
import type { Reading } from '../reading.js';
import { fileError } from '../tables/table.js';
import { chooseAnswer } from './choose-answer.js';
import type { ItemColumns } from './item-reader.js';
import type { Layout } from './layout.js';
import { mappedQuestion, type Question, questionsOf } from './questions.js';
import type { Sample } from './sample.js';
import type { Vocabulary } from './vocabulary.js';

export interface JudgmentColumns {
  item: ItemColumns;
  answer: Question;
  stanceAnswer?: Question;
  /** Only in a table of decisions, where the answer is yes or no to this key point. */
  keyPoint?: Column;
}

const INPUT_FIELDS: readonly Field[] = ['topic', 'stance', 'split', 'argumentKey', 'text', 'keyPoint', 'keyPointKey'];
const OUTPUT_FIELDS: readonly Field[] = ['answer', 'stanceAnswer', 'label'];
/** Uploaded with an item, but saying nothing of its argument. */
const NOT_AN_ATTRIBUTE = /^(keypoint|kp\d|kpid|kps$|city$|region$)/;

/** Tells which of a job's own columns hold the item and the answers. */
export function* findColumns(
  layout: Layout,
  sample: Sample,
  vocabulary: Vocabulary,
  reading: Reading,
): Steps<JudgmentColumns> {
  const { table, kind } = layout;
  const own = new Set([...layout.inputs, ...layout.outputs].map(({ index }) => index));
  const platformColumns =
    kind === 'plain' ? [layout.platformKey ?? []].flat() : columnsOf(table).filter(({ index }) => !own.has(index));
  const inputs = reading.fields([...layout.inputs, ...platformColumns], kind === 'prefixed' ? INPUT_FIELDS : FIELDS);
  const outputs = reading.fields(layout.outputs, kind === 'prefixed' ? OUTPUT_FIELDS : FIELDS);

  const argumentKey = inputs.find('argumentKey') ?? keyColumn(inputs, layout, sample, vocabulary);
  const givenText = inputs.find('text');
  const item = {
    ...sideColumns(inputs),
    argumentKey,
    platformKey: layout.platformKey,
    text: givenText === argumentKey && inputs.mapped('text').length === 0 ? undefined : givenText,
    stanceIsCertain: kind === 'prefixed' || inputs.mapped('stance').length > 0,
  };
  if (!argumentKey && !item.platformKey) item.text ??= named(inputs.unmapped(), ...LIKELY_TEXT_NAMES);
  if (!argumentKey && !item.platformKey && !item.text && kind === 'plain') {
    const remedy = `Add --map argumentKey=COLUMN or --map text=COLUMN. The columns are ${listHeaders(layout.inputs)}.`;
    throw fileError(table.name, `cannot tell which argument each judgment is about. ${remedy}`);
  }
  sample.groupBy([item.platformKey, argumentKey, item.text, item.topic]);

  const taken: unknown[] = Object.values(item);
  const isOpen = (column: Column): boolean =>
    !taken.includes(column) &&
    !isUnnamed(column.label) &&
    !isPersonalHeader(column.label) &&
    !sample.values(column).some(isPersonalValue);
  const pairedKeyPoint = inputs.find('keyPointKey') ?? inputs.find('keyPoint');
  const label = pairedKeyPoint && outputs.find('label');
  const asked = yield* findQuestions(outputs, label ? [label] : outputs.mapped('answer'), isOpen, vocabulary);
  const isYesOrNo = ({ checkboxes, columns }: Question): boolean =>
    !checkboxes && sample.values(columns[0]).every((cell) => toBoolean(loneValue(cell)) !== undefined);
  const verdicts = pairedKeyPoint ? asked.others.filter(isYesOrNo) : [];
  const answer =
    asked.answer ?? chooseAnswer(verdicts.length > 0 ? verdicts : asked.others, layout, sample, vocabulary);
  if (!asked.answer && (asked.others.length > 1 || answer.checkboxes)) {
    reading.note(table, `read ${listHeaders(answer.columns)} as the answer. See --map answer=COLUMN.`);
  }
  const keyPoint = label || isYesOrNo(answer) ? pairedKeyPoint : undefined;
  taken.push(...answer.columns, ...(asked.stanceAnswer?.columns ?? []), keyPoint);

  const rest = inputs
    .unmapped()
    .filter(
      (column) => layout.inputs.includes(column) && !taken.includes(column) && !NOT_AN_ATTRIBUTE.test(column.name),
    );
  const keysAreKnown = argumentKey && sample.values(argumentKey).some((key) => vocabulary.isArgumentKey(key));
  if (!item.text && !keysAreKnown) {
    const constant = rest.filter((column) => kind === 'prefixed' || !sample.varies(column));
    item.text = named(
      constant.filter((column) => sample.values(column).length > 0),
      ...LIKELY_TEXT_NAMES,
    );
    if (!argumentKey && kind !== 'plain') item.text ??= findText(table, constant, sample.firstOfEachItem(), reading);
  }
  if (item.stance && !item.stanceIsCertain) {
    reading.note(table, `read ${quote(item.stance.header)} as the argument's side. See --map stanceAnswer=COLUMN.`);
  }

  const attributes =
    kind === 'prefixed' && !keyPoint
      ? rest.filter((column) => column !== item.text && !sample.values(column).some(isStructured))
      : [];
  // Where each pair is a task of its own, the platform's id does not name the argument.
  const platformKey = keyPoint && (argumentKey || item.text) ? undefined : item.platformKey;
  return { item: { ...item, platformKey, attributes }, answer, stanceAnswer: asked.stanceAnswer, keyPoint };
}

function* findQuestions(
  outputs: Fields,
  answerColumns: readonly Column[],
  isOpen: (column: Column) => boolean,
  vocabulary: Vocabulary,
): Steps<{ answer?: Question; stanceAnswer?: Question; others: Question[] }> {
  const stanceColumns = outputs.mapped('stanceAnswer');
  const open = outputs.unmapped().filter((column) => !stanceColumns.includes(column) && isOpen(column));
  if (stanceColumns.length === 0) stanceColumns.push(...open.filter(({ name }) => /^stance(answer)?(\.|$)/.test(name)));
  const stanceAnswer = stanceColumns.length > 0 ? yield* mappedQuestion(stanceColumns, vocabulary) : undefined;
  if (stanceAnswer && !stanceAnswer.checkboxes && stanceColumns.length > 1) {
    const cause = `${listHeaders(stanceColumns)} could each be the stance answer. Name one with --map stanceAnswer=COLUMN.`;
    throw fileError(stanceColumns[0].table.name, cause);
  }
  if (answerColumns.length > 0)
    return { answer: yield* mappedQuestion(answerColumns, vocabulary), stanceAnswer, others: [] };
  const others = yield* questionsOf(
    open.filter((column) => !stanceColumns.includes(column)),
    vocabulary,
  );
  return { stanceAnswer, others };
}

/** A column that holds the keys of known arguments. Numbers are so by chance, unless the column is called an id. */
function keyColumn(inputs: Fields, layout: Layout, sample: Sample, vocabulary: Vocabulary): Column | undefined {
  const ownKey = layout.userChoosesKeys ? layout.platformKey : undefined;
  const columns = inputs
    .unmapped()
    .filter((column) => column.index === ownKey?.index || layout.inputs.includes(column));
  const found = columns.filter((column) => {
    const values = sample.values(column);
    const isId = column.index === ownKey?.index || ID_NAMES.includes(column.name);
    const known = values.filter((key) => vocabulary.isArgumentKey(key) && (isId || !/^-?\d+$/.test(key)));
    return known.length * 2 > values.length;
  });
  return found.length === 1 ? found[0] : undefined;
}
