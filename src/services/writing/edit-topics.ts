import { KpgraphError, quote } from '../../domain/errors.js';
import { LIMITS } from '../../domain/limits.js';
import type { Stance } from '../../domain/stance.js';
import type { TopicRow } from '../../store/read/read-outlines.js';
import type { App } from '../app.js';
import { toGlobalId } from '../graph/global-id.js';
import { checkOptionalText, checkText } from './check-text.js';
import { confirmDeletion, type Deletion, votesOnSides } from './confirm-deletion.js';
import type { Draft } from './draft.js';
import { writeDataset, writeNode } from './write-dataset.js';

export interface NewTopic {
  dataset: string;
  text: string;
  split?: string | null;
  stances?: readonly Stance[] | null;
}

export async function createTopic(app: App, input: NewTopic): Promise<string> {
  const { topic, datasetId } = await writeDataset(app, input.dataset, (draft) => {
    const topic = draft.topic(freeText(draft, input.text, null));
    topic.split = checkOptionalText(input.split, 'split', LIMITS.keyCharacters);
    for (const stance of input.stances ?? []) draft.side(topic, stance);
    return { topic, datasetId: draft.dataset.id };
  });
  return toGlobalId('Topic', datasetId, topic.id);
}

export function updateTopic(
  app: App,
  edit: { id: string; text?: string | null; split?: string | null },
): Promise<string> {
  return writeNode(app, 'Topic', edit.id, (draft, node) => {
    const topic = draft.topic(node.text);
    draft.updateTopic(topic, {
      text: freeText(draft, edit.text ?? topic.text, topic),
      split: edit.split === undefined ? topic.split : checkOptionalText(edit.split, 'split', LIMITS.keyCharacters),
    });
    return edit.id;
  });
}

export function deleteTopic(app: App, deletion: Deletion): Promise<string> {
  return writeNode(app, 'Topic', deletion.id, (draft, topic) => {
    confirmDeletion(deletion, 'topic', votesOnSides(topic.sides));
    draft.changes.erased.topics.push(topic);
    return deletion.id;
  });
}

function freeText(draft: Draft, given: string, owner: TopicRow | null): string {
  const text = checkText(given, 'text', LIMITS.topicCharacters);
  const holder = draft.findTopic(text);
  if (!holder || holder === owner) return text;
  throw new KpgraphError('CONFLICT', `The dataset has the topic ${quote(holder.text)} already.`, ['text']);
}
