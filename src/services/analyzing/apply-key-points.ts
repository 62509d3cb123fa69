import { KpgraphError, quote } from '../../domain/errors.js';
import { foldText } from '../../domain/text.js';
import type { ListedKeyPoint } from '../../formats/key-point-list.js';
import type { SideNode } from '../graph/nodes.js';
import { sidesOn } from '../graph/sides-on.js';
import { planKeyPoint, toWordings } from '../reviewing/wordings.js';
import type { Draft } from '../writing/draft.js';

/** The one topic that a list is for, if it has just one. */
export function loneTopic(listed: readonly ListedKeyPoint[]): string | undefined {
  const topics = listed.flatMap(({ topic }) => topic ?? []);
  return new Set(topics.map(foldText)).size === 1 ? topics[0] : undefined;
}

/** A list for one topic fits a dataset of one topic, however each words it. Returns notes. */
export function applyKeyPoints(draft: Draft, listed: readonly ListedKeyPoint[]): string[] {
  const { sides, topics } = draft.dataset;
  const listedTopic = topics.length === 1 ? loneTopic(listed) : undefined;
  for (const keyPoint of listed) {
    const { key, stance, texts } = keyPoint;
    const topic = listedTopic === undefined ? keyPoint.topic : null;
    const meant = sidesOn(draft.dataset, topic, stance);
    if (meant.length === 0) throw hasNoSide(keyPoint, sides);
    for (const side of meant) planKeyPoint(draft, draft.sideOf(side), toWordings(texts), key ?? undefined);
  }
  if (listedTopic === undefined || foldText(listedTopic) === foldText(topics[0].text)) return [];
  return [
    `The key points were written for ${quote(listedTopic)}, and are applied to ${quote(topics[0].text)}. Where comments have a stance the model reads the topic, so counts compare best under the same one: see --topic.`,
  ];
}

function hasNoSide({ texts, topic, stance }: ListedKeyPoint, sides: readonly SideNode[]): KpgraphError {
  const place = [topic !== null && `the topic ${quote(topic)}`, stance && `the stance ${stance}`].filter(Boolean);
  const known = sides.slice(0, 10).map((side) => `${quote(side.topic.text)} (${side.stance})`);
  return new KpgraphError(
    'BAD_FILE',
    `The key point ${quote(texts[0])} is for ${place.join(' and ')}, and no comment is. Correct or empty these cells, or delete its row. The comments are on ${known.join(', ')}${sides.length > known.length ? ' and more' : ''}.`,
  );
}
