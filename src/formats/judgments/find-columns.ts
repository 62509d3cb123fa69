import { quote } from '../../domain/errors.js';
import { type Field, FIELDS } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { isStructured } from '../cells/read-list.js';
import { ID_NAMES, LIKELY_TEXT_NAMES } from '../column-names.js';
import { type Column, columnsOf, type Fields, listHeaders, named } from '../columns.js';
import { findText } from '../corpora/find-text.js';
import { sideColumns } from '../corpora/side-reader.js';
import { fileError } from '../tables/table.js';
import { type AnswerColumns, findAnswers } from './find-answers.js';
import type { ItemColumns } from './item-reader.js';
import type { Job } from './job.js';
import { findSlots } from './key-point-slots.js';
import type { Layout } from './layout.js';
import { splitTicks } from './split-ticks.js';

const INPUT_FIELDS: readonly Field[] = ['topic', 'stance', 'split', 'argumentKey', 'text', 'keyPoint', 'keyPointKey'];
const OUTPUT_FIELDS: readonly Field[] = ['answer', 'stanceAnswer', 'label'];
/** Uploaded with an item, but saying nothing of its argument. */
const NOT_AN_ATTRIBUTE = /^(keypoint|kp\d|kpid|kps$|city$|region$)/;

/** Tells which of a job's own columns hold the item and the answers. */
export function* findColumns(job: Job): Steps<AnswerColumns & { item: ItemColumns; none?: Column }> {
  const { layout, sample, reading } = job;
  const isPrefixed = layout.kind === 'prefixed';
  const inputs = reading.fields([...layout.inputs, ...platformColumns(layout)], isPrefixed ? INPUT_FIELDS : FIELDS);
  const outputs = reading.fields(layout.outputs, isPrefixed ? OUTPUT_FIELDS : FIELDS);

  const item = namedItemColumns(job, inputs);
  const keys = [item.platformKey, item.argumentKey];
  sample.groupBy([item.topic, ...(keys.some(Boolean) ? keys : [item.text])]);
  const slots = findSlots(inputs.unmapped().filter((column) => layout.inputs.includes(column)));
  const taken: unknown[] = [...Object.values(item), ...slots.flatMap(({ key, text }) => [key, text])];

  const none = findNoneBox(job, taken);
  if (none) taken.push(none);
  const answers = yield* findAnswers(job, outputs, taken, inputs.find('keyPointKey') ?? inputs.find('keyPoint'));
  taken.push(...answers.answer.columns, ...(answers.stanceAnswer?.columns ?? []));

  const rest = inputs
    .unmapped()
    .filter(
      (column) => layout.inputs.includes(column) && !taken.includes(column) && !NOT_AN_ATTRIBUTE.test(column.name),
    );
  const text = item.text ?? unnamedText(job, rest, item.argumentKey);
  const isAttribute = (column: Column): boolean => column !== text && !sample.values(column).some(isStructured);
  const attributes = isPrefixed && !answers.keyPoint ? rest.filter(isAttribute) : [];
  // Where each pair is a task of its own, the platform's id does not name the argument.
  const platformKey = answers.keyPoint && (item.argumentKey || text) ? undefined : item.platformKey;
  if (item.stance && !item.stanceIsCertain) {
    reading.note(
      layout.table,
      `read ${quote(item.stance.header)} as the argument's side. See --map stanceAnswer=COLUMN.`,
    );
  }
  return { ...answers, none, item: { ...item, text, platformKey, attributes, slots } };
}

/** A None that is an output of its own, beside one that lists the ticked key points. */
function findNoneBox({ layout, sample, vocabulary }: Job, taken: readonly unknown[]): Column | undefined {
  const open = layout.outputs.filter((column) => !taken.includes(column));
  const listsKeyPoints = (column: Column): boolean =>
    sample.values(column).some((cell) => splitTicks(cell, vocabulary).some((tick) => vocabulary.isKeyPoint(tick)));
  const box = open.find(({ label }) => vocabulary.isNone(label.replace(/\.on$/, '')));
  return box && open.some((column) => column !== box && (column.name === 'answer' || listsKeyPoints(column)))
    ? box
    : undefined;
}

/** A `--map` may name these too, as in argumentKey=HITId. */
function platformColumns({ kind, table, inputs, outputs, platformKey }: Layout): Column[] {
  if (kind === 'plain') return platformKey ? [platformKey] : [];
  const own = new Set([...inputs, ...outputs].map(({ index }) => index));
  return columnsOf(table).filter(({ index }) => !own.has(index));
}

function namedItemColumns(job: Job, inputs: Fields): Omit<ItemColumns, 'attributes' | 'slots'> {
  const { kind, table, platformKey } = job.layout;
  const argumentKey = inputs.find('argumentKey') ?? columnOfKnownKeys(job, inputs);
  let text = inputs.find('text');
  if (text === argumentKey && inputs.mapped('text').length === 0) text = undefined;
  if (kind === 'plain' && !argumentKey && !platformKey) {
    text ??= named(inputs.unmapped(), ...LIKELY_TEXT_NAMES);
    if (!text) {
      const remedy = `Add --map argumentKey=COLUMN or --map text=COLUMN. The columns are ${listHeaders(columnsOf(table))}.`;
      throw fileError(table.name, `it names annotators, but not the argument that each judgment is about. ${remedy}`);
    }
  }
  const stanceIsCertain = kind === 'prefixed' || inputs.mapped('stance').length > 0;
  return { ...sideColumns(inputs), argumentKey, platformKey, text, stanceIsCertain };
}

/** Numbers are keys of known arguments by chance, unless their column is an id. */
function columnOfKnownKeys({ layout, sample, vocabulary }: Job, inputs: Fields): Column | undefined {
  const isOwnKey = ({ index }: Column): boolean => !!layout.userChoosesKeys && index === layout.platformKey?.index;
  const found = inputs.unmapped().filter((column) => {
    if (!isOwnKey(column) && !layout.inputs.includes(column)) return false;
    const values = sample.values(column);
    const isId = isOwnKey(column) || ID_NAMES.includes(column.name);
    const known = values.filter((key) => vocabulary.isArgumentKey(key) && (isId || !/^-?\d+$/.test(key)));
    return known.length * 2 > values.length;
  });
  return found.length === 1 ? found[0] : undefined;
}

/** The text where no header says which it is. An item that a key names can do without. */
function unnamedText(job: Job, columns: readonly Column[], argumentKey: Column | undefined): Column | undefined {
  const { layout, sample, vocabulary, reading } = job;
  if (argumentKey && sample.values(argumentKey).some((key) => vocabulary.isArgumentKey(key))) return undefined;
  const ofItem = columns.filter(
    (column) => sample.values(column).length > 0 && (layout.kind === 'prefixed' || !sample.varies(column)),
  );
  const byName = named(ofItem, ...LIKELY_TEXT_NAMES);
  if (byName || argumentKey || layout.kind === 'plain') return byName;
  return findText(layout.table, ofItem, sample.firstOfEachItem(), reading);
}
