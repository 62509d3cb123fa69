import type { CacheKey, MemoryCache } from '../../store/caches/memory-cache.js';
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

export function contentKey(side: SideNode): CacheKey {
  return { slot: `content:${side.id}`, version: side.contentRevision };
}

export function judgmentsKey({ unwatched: side }: SideNode): CacheKey {
  return { slot: `judgments:${side.id}`, version: `${side.contentRevision}.${side.judgmentRevision}` };
}

/** The datasets at the given revisions or, where they had to be read, at later ones. Null for a deleted one. */
export function loadDatasets(
  source: GraphSource,
  wanted: readonly { id: number; revision: number }[],
): Promise<DatasetNode | null>[] {
  const { memory, sql } = source;
  const key = ({ id, revision }: (typeof wanted)[number]): CacheKey => ({ slot: `dataset:${id}`, version: revision });
  async function read(missing: typeof wanted): Promise<(DatasetNode | null)[]> {
    const earlier = new Map(missing.map((one) => [one.id, memory.anyVersion<DatasetNode>(key(one).slot)]));
    const outlines = await readOutlines(sql, new Map([...earlier].map(([id, dataset]) => [id, dataset?.unwatched])));
    const found = new Map(outlines.map((outline) => [outline.id, new DatasetNode(outline, earlier.get(outline.id))]));
    for (const dataset of found.values()) memory.set(key(dataset.unwatched), dataset);
    return missing.map(({ id }) => found.get(id) ?? null);
  }
  return memory.getOrFetch(wanted, key, read, source);
}

export function loadContents(source: GraphSource, sides: readonly SideNode[]): Promise<SideContent>[] {
  return source.memory.getMany(sides, contentKey, (missing) => readContents(source.sql, missing), source);
}

export function loadJudgments(
  source: GraphSource,
  sides: readonly { side: SideNode; content: SideContent }[],
): Promise<StoredJudgments>[] {
  return source.memory.getMany(
    sides,
    ({ side }) => judgmentsKey(side),
    (missing) =>
      readJudgments(
        source.sql,
        missing.map(({ side, content }) => ({
          ...side.unwatched,
          keyPoints: side.keyPoints,
          content,
          annotatorPosition: side.dataset.annotatorPosition,
          earlier: source.memory.anyVersion(judgmentsKey(side).slot),
        })),
      ),
    source,
  );
}
