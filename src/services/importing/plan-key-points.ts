import { quote } from '../../domain/errors.js';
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
      add(side, key) {
        if (planning.keyPrefix === '' && record.source.unit !== 'index') refuseTwin(record, findByText(draft, record));
        return addKeyPoint(draft, record, { side, key, text: record.text, inferred: false });
      },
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

/** A stored key point that comes again under another key would split its votes, and double its side's arguments too. */
function refuseTwin(record: KeyPointRecord, twin: DraftKeyPoint | undefined): void {
  if (!twin || twin.id === 0) return;
  const cause = `the side has ${quote(record.text)} already, under the key ${quote(twin.key)}.`;
  throw errorAt(
    record,
    'keyPoint',
    `${cause} Leave the row out, import into a new dataset, or use --key-prefix TEXT to have both.`,
    'CONFLICT',
  );
}

/** A key point without a key is the one that says the same, whatever key that has. */
function findByText(draft: Draft, record: KeyPointRecord): DraftKeyPoint | undefined {
  const topic = draft.findTopic(record.topic);
  const text = tidyText(record.text);
  return topic && draft.side(topic, record.stance).keyPoints.find((keyPoint) => tidyText(keyPoint.text) === text);
}
