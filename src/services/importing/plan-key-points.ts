import { LIMITS } from '../../domain/limits.js';
import { errorAt, type KeyPointRecord, type Located } from '../../domain/records.js';
import type { Steps } from '../../domain/steps.js';
import { tidyText } from '../../domain/text.js';
import { describeSide, type Draft, type DraftKeyPoint } from '../writing/draft.js';
import { planText } from './plan-text.js';
import type { Planning } from './planning.js';

export function planKeyPoints(planning: Planning, records: readonly KeyPointRecord[]): Steps<void> {
  const { draft } = planning;
  return planning.each(records, (record) => {
    const repeated = planText(planning, record, {
      keyField: 'keyPointKey',
      textField: 'keyPoint',
      claims: planning.keyPointClaims,
      known:
        draft.keyPoint(planning.keyPrefix + record.key) ??
        (record.keyIsDerived ? findByText(draft, record) : undefined),
      add: (side, key) => addKeyPoint(draft, record, { side, key, text: record.text, inferred: false }),
      remove: (keyPoint) => draft.removeKeyPoint(keyPoint),
    });
    if (repeated) planning.knownRows++;
  });
}

export function addKeyPoint(draft: Draft, place: Located, values: Parameters<Draft['addKeyPoint']>[0]): DraftKeyPoint {
  if (values.side.keyPoints.length < LIMITS.keyPointsPerSide) return draft.addKeyPoint(values);
  const cause = `${describeSide(values.side)} would have more than ${LIMITS.keyPointsPerSide} key points, which is the limit.`;
  throw errorAt(place, values.inferred ? 'answer' : 'keyPoint', cause, 'LIMIT_EXCEEDED');
}

/** A key point without a key is the one that says the same, whatever key that has. */
function findByText(draft: Draft, record: KeyPointRecord): DraftKeyPoint | undefined {
  const topic = draft.findTopic(record.topic);
  const text = tidyText(record.text);
  return topic && draft.side(topic, record.stance).keyPoints.find((keyPoint) => tidyText(keyPoint.text) === text);
}
