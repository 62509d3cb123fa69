import DataLoader from 'dataloader';
import { type JudgmentOrigin, readJudgmentOrigins } from '../../store/read/read-judgment-origins.js';
import type { JudgmentNode } from './judgment-node.js';
import type { Reading } from './reading.js';

export function judgmentOrigin(reading: Reading, judgment: JudgmentNode): Promise<JudgmentOrigin> {
  const loader = reading.once(
    'judgment-origins',
    () => new DataLoader((ids: readonly number[]) => readJudgmentOrigins(reading.app.sql, ids)),
  );
  return loader.load(judgment.id);
}
