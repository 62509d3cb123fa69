import type { Mark } from '../domain/judgments.js';
import type { Stance } from '../domain/stance.js';
import type { CsvCell } from './write-csv.js';

/** The header of the table that holds judgments without loss. `readFiles` detects it and reads it back exactly. */
export const JUDGMENT_COLUMNS = [
  'annotator',
  'arg_id',
  'argument',
  'topic',
  'stance',
  'key_point_ids',
  'offered_key_point_ids',
  'none',
  'stance_answer',
  'mark',
  'time',
  'source_id',
  'replaced',
  'ticked_withdrawn',
] as const;

export interface ExportedJudgment {
  annotatorKey: string;
  argumentKey: string;
  argumentText: string;
  topic: string;
  stance: Stance;
  keyPointKeys: readonly string[];
  offeredKeys: readonly string[];
  none: boolean;
  stanceAnswer: Stance | null;
  mark: Mark | null;
  /** In milliseconds since 1970. */
  time: number | null;
  sourceId: string | null;
  replaced: boolean;
  tickedWithdrawn: boolean;
}

export function judgmentRow(judgment: ExportedJudgment): CsvCell[] {
  return [
    judgment.annotatorKey,
    judgment.argumentKey,
    judgment.argumentText,
    judgment.topic,
    judgment.stance,
    JSON.stringify(judgment.keyPointKeys),
    JSON.stringify(judgment.offeredKeys),
    judgment.none,
    judgment.stanceAnswer,
    judgment.mark,
    judgment.time === null ? null : new Date(judgment.time).toISOString(),
    judgment.sourceId,
    judgment.replaced,
    judgment.tickedWithdrawn,
  ];
}
