import { type DatasetRevision, readAllRevisions, readRevisions } from '../../store/read/read-revisions.js';
import type { App } from '../app.js';
import type { DatasetNode } from './dataset-node.js';
import type { SideNode } from './nodes.js';

/** Where a reading learns which revisions are the latest. */
export interface RevisionSource {
  /** Of the datasets that have one of these ids or names. */
  find(keys: readonly (number | string)[]): Promise<readonly DatasetRevision[]>;
  /** Oldest dataset first. */
  all(): Promise<readonly DatasetRevision[]>;
  /** Hears of each dataset that the reading gives out. */
  onDataset?(dataset: DatasetNode): void;
  /** Hears of each side whose judgments it gives out. */
  onJudgments?(side: SideNode): void;
}

export function revisionsInDatabase(app: App): RevisionSource {
  return {
    find: (keys) =>
      readRevisions(
        app.sql,
        keys.filter((key) => typeof key === 'number'),
        keys.filter((key) => typeof key === 'string').filter((name) => !name.includes('\0')),
      ),
    all: () => readAllRevisions(app.sql),
  };
}
