import type { MemoryCache } from '../../store/caches/memory-cache.js';
import type { Sql } from '../../store/database.js';
import { readContents, type SideContent } from '../../store/read/read-contents.js';
import { readJudgments, type StoredJudgments } from '../../store/read/read-judgments.js';
import { readOutlines } from '../../store/read/read-outlines.js';
import { DatasetNode } from './dataset-node.js';
import type { SideNode } from './nodes.js';

/** Where the parts of a graph come from: memory if it holds their revision, otherwise the database. */
export interface GraphSource {
  memory: MemoryCache;
  sql: Sql;
  /** Set inside a transaction, which must not wait for another request's statement. */
  alone?: boolean;
}

/** The datasets at the given revisions or, where they had to be read, at later ones. Deleted ones are left out. */
export async function loadDatasets(
  { memory, sql }: GraphSource,
  wanted: readonly { id: number; revision: number }[],
): Promise<DatasetNode[]> {
  const slot = (id: number): string => `dataset:${id}`;
  const cached = wanted.map(({ id, revision }) => memory.get<DatasetNode>({ slot: slot(id), version: revision }));
  const missing = wanted.filter((_, index) => !cached[index]);
  const earlier = new Map(missing.map(({ id }) => [id, memory.anyVersion<DatasetNode>(slot(id))?.outline]));
  const read = (missing.length > 0 ? await readOutlines(sql, earlier) : []).map((outline) => new DatasetNode(outline));
  for (const dataset of read) memory.set({ slot: slot(dataset.id), version: dataset.revision }, dataset);
  return [...cached.filter((dataset) => dataset !== undefined), ...read];
}

export function loadContents(source: GraphSource, sides: readonly SideNode[]): Promise<SideContent>[] {
  return source.memory.getMany(
    sides,
    (side) => ({ slot: `content:${side.id}`, version: side.contentRevision }),
    (missing) => readContents(source.sql, missing),
    source,
  );
}

export function loadJudgments(
  source: GraphSource,
  sides: readonly { side: SideNode; content: SideContent }[],
): Promise<StoredJudgments>[] {
  return source.memory.getMany(
    sides,
    ({ side }) => ({ slot: `judgments:${side.id}`, version: `${side.contentRevision}.${side.judgmentRevision}` }),
    (missing) =>
      readJudgments(
        source.sql,
        missing.map(({ side, content }) => ({ ...side, content, annotatorPosition: side.dataset.annotatorPosition })),
      ),
    source,
  );
}
