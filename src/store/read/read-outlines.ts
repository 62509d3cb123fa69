import type { Annotator } from '../../entities/annotator.js';
import type { Dataset } from '../../entities/dataset.js';
import type { KeyPoint } from '../../entities/key-point.js';
import type { Side } from '../../entities/side.js';
import type { Topic } from '../../entities/topic.js';
import type { Sql } from '../database.js';

export type TopicRow = Pick<Topic, 'id' | 'text' | 'split'>;
export type SideRow = Omit<Side, 'datasetId' | 'revision'>;
export type KeyPointRow = Pick<KeyPoint, 'id' | 'sideId' | 'key' | 'text' | 'inferred'>;
export type AnnotatorRow = Pick<Annotator, 'id' | 'key' | 'name' | 'blocked'>;

/** One revision of a dataset, without its arguments, labels and judgments. Lists are in import order. */
export interface Outline extends Omit<Dataset, 'leaseToken' | 'leaseExpiresAt'> {
  topics: TopicRow[];
  sides: SideRow[];
  keyPoints: KeyPointRow[];
  annotators: AnnotatorRow[];
}

type Unchanged = 'topics' | 'keyPoints' | 'annotators';
type OutlineRow = Omit<Outline, Unchanged> & { [List in Unchanged]: Outline[List] | null } & { hasAllSides: boolean };

const list = (table: string, columns: string, condition = 'true'): string => `(
  SELECT coalesce(json_agg(r ORDER BY id), '[]')
  FROM (SELECT ${columns} FROM ${table} WHERE dataset_id = d.id AND revision <= d.revision AND ${condition}) r
)`;

/** A side is only ever deleted with its topic, which changes the outline. */
const ALL_SIDES = '(d.outline_revision <> known.outline OR d.revision < known.at)';

const SELECT = `
  SELECT d.id, d.name, d.description, d.protocol, d.trusted_annotators AS "trustedAnnotators", d.revision,
    d.judgments_per_argument AS "judgmentsPerArgument", d.default_model AS "defaultModel",
    d.outline_revision AS "outlineRevision", d.annotator_revision AS "annotatorRevision",
    ${list(
      'side',
      `id, topic_id AS "topicId", stance, content_revision AS "contentRevision", judgment_revision AS "judgmentRevision",
       review_revision AS "reviewRevision", argument_count AS "argumentCount", label_count AS "labelCount",
       judgment_count AS "judgmentCount", recent_judgments AS "recentJudgments"`,
      `(${ALL_SIDES} OR greatest(revision, content_revision, judgment_revision, review_revision) > known.at)`,
    )} AS sides, ${ALL_SIDES} AS "hasAllSides",
    CASE WHEN d.outline_revision <> known.outline THEN ${list('topic', 'id, text, split')} END AS topics,
    CASE WHEN d.outline_revision <> known.outline
      THEN ${list('key_point', 'id, side_id AS "sideId", key, text, inferred')} END AS "keyPoints",
    CASE WHEN d.annotator_revision <> known.annotators
      THEN ${list('annotator', 'id, key, name, blocked')} END AS annotators
  FROM unnest($1::integer[], $2::integer[], $3::integer[], $4::integer[]) known (id, outline, annotators, at)
  JOIN dataset d USING (id)`;

/** The latest outlines, in one statement. What has not changed since an earlier outline is taken from it. */
export async function readOutlines(sql: Sql, earlier: ReadonlyMap<number, Outline | undefined>): Promise<Outline[]> {
  const known = [...earlier.values()];
  const rows = await sql.query<OutlineRow[]>(SELECT, [
    [...earlier.keys()],
    known.map((outline) => outline?.outlineRevision ?? -1),
    known.map((outline) => outline?.annotatorRevision ?? -1),
    known.map((outline) => outline?.revision ?? -1),
  ]);
  return rows.map(({ hasAllSides, ...row }) => ({
    ...row,
    sides: hasAllSides ? row.sides : withChanges(earlier.get(row.id)!.sides, row.sides),
    topics: row.topics ?? earlier.get(row.id)!.topics,
    keyPoints: row.keyPoints ?? earlier.get(row.id)!.keyPoints,
    annotators: row.annotators ?? earlier.get(row.id)!.annotators,
  }));
}

/** New sides have the highest ids, so the order stays. */
function withChanges(sides: readonly SideRow[], changed: readonly SideRow[]): SideRow[] {
  const byId = new Map<number, SideRow>();
  for (const side of sides.concat(changed)) byId.set(side.id, side);
  return [...byId.values()];
}
