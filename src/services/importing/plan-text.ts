import { quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import { describePlace, errorAt, type KeyPointRecord } from '../../domain/records.js';
import { foldText, tidyText } from '../../domain/text.js';
import { checkRecordText } from '../writing/check-text.js';
import { describeSide, type DraftKeyPoint, type DraftSide } from '../writing/draft.js';
import { reword, votesOn } from '../writing/old-votes.js';
import type { Claim, Planning } from './planning.js';

/** How arguments, or key points, are found, added and removed. */
export interface TextKind<Item> {
  keyField: 'argumentKey' | 'keyPointKey';
  textField: 'text' | 'keyPoint';
  claims: Map<string, Claim<Item>>;
  /** What the dataset holds under the record's key. */
  known: Item | undefined;
  add(side: DraftSide, key: string): Item;
  remove(item: Item): void;
}

/**
 * Settles what a record's key stands for: a new text, a known one, or a conflict. Returns the item if the record only
 * repeats it, so that the caller can compare their details.
 */
export function planText<Item extends DraftKeyPoint>(
  planning: Planning,
  record: KeyPointRecord,
  kind: TextKind<Item>,
): Item | null {
  const key = planning.keyPrefix + record.key;
  checkRecordText(record, kind.keyField, 'the key', record.key && key, LIMITS.keyCharacters);
  checkRecordText(record, 'topic', 'the topic', record.topic, LIMITS.topicCharacters);
  checkRecordText(record, kind.textField, 'the text', record.text, LIMITS.textCharacters);

  const earlier = kind.claims.get(record.key);
  if (earlier) {
    if (isSameText(earlier.record, record)) return earlier.item;
    const cause = `the key ${quote(record.key)} stands for ${describe(record)}, but at ${describePlace(earlier.record)} for ${describe(earlier.record)}.`;
    const remedy =
      earlier.record.source.name === record.source.name
        ? 'Give each row a key of its own.'
        : 'Import the files one release at a time, with --key-prefix TEXT for the later one.';
    throw errorAt(record, kind.keyField, `${cause} ${remedy}`, 'CONFLICT');
  }
  // Claimed as skipped first, so that a fault here is not reported again for every row that refers to the key.
  const claim: Claim<Item> = { record, item: null };
  kind.claims.set(record.key, claim);

  const { known } = kind;
  if (!known) {
    claim.item = kind.add(planSide(planning, record), key);
    return null;
  }
  const stored = { topic: known.side.topic.text, stance: known.side.stance, text: known.text };
  if (isSameText(stored, record)) {
    planSide(planning, record);
    return (claim.item = known);
  }
  const cause = `the key ${quote(key)} stands for ${describe(record)}, but in the dataset for ${describe(stored)}.`;
  if (planning.overrules(record, kind.keyField, cause)) claim.item = replace(planning, record, kind, known);
  return null;
}

type Text = Pick<KeyPointRecord, 'topic' | 'stance' | 'text'>;

function isSameText(a: Text, b: Text): boolean {
  return (
    a.stance === b.stance &&
    (a.topic === b.topic || foldText(a.topic) === foldText(b.topic)) &&
    (a.text === b.text || tidyText(a.text) === tidyText(b.text))
  );
}

function describe({ topic, stance, text }: Text): string {
  return `${quote(text)} on ${describeSide({ topic: { text: topic }, stance })}`;
}

function replace<Item extends DraftKeyPoint>(
  planning: Planning,
  record: KeyPointRecord,
  kind: TextKind<Item>,
  known: Item,
): Item {
  const { draft, options } = planning;
  const side = planSide(planning, record);
  const moves = side !== known.side;
  const votes = votesOn(draft, known);
  if (votes && (moves ? options.oldVotes !== 'DISCARD' : !options.oldVotes)) {
    const remedy = moves
      ? 'They cannot follow it to another side: add --old-votes discard, or use --key-prefix TEXT to keep both.'
      : 'Add --old-votes keep if the new text means the same, or --old-votes discard if it does not.';
    throw errorAt(
      record,
      kind.textField,
      `${quote(known.key)} has ${votes}, given for ${quote(known.text)}. ${remedy}`,
      'CONFIRMATION_REQUIRED',
    );
  }
  if (moves) {
    kind.remove(known);
    return kind.add(side, known.key);
  }
  reword(draft, known, record.text, votes ? options.oldVotes : null);
  return known;
}

function planSide(planning: Planning, record: KeyPointRecord): DraftSide {
  const { draft } = planning;
  const topic = draft.topic(record.topic);
  if (record.split !== null && record.split !== topic.split) {
    checkRecordText(record, 'split', 'the split', record.split, LIMITS.keyCharacters);
    const cause = `the topic ${quote(topic.text)} is in the split ${quote(record.split)} here, but in ${quote(topic.split ?? '')}`;
    const origin = record.source.columns.split
      ? ''
      : " The end of the file's name gives the split: rename the file if it means something else.";
    if (topic.split !== null && (topic.id === 0 || draft.changes.updated.topics.has(topic))) {
      throw errorAt(record, 'split', `${cause} in an earlier row. A topic has one split.${origin}`, 'CONFLICT');
    }
    if (
      topic.split === null ||
      planning.overrules(record, 'split', `${cause} in the dataset.${origin}`, { offerPrefix: false })
    ) {
      draft.updateTopic(topic, { split: record.split });
    }
  }
  return draft.side(topic, record.stance);
}
