import type { ReportProgress } from '../../domain/progress.js';
import { runInSlices } from '../../domain/steps.js';
import type { Sql } from '../database.js';
import { inBatches } from '../in-batches.js';
import { saveModel } from '../saved-models.js';
import { addedContents, addedJudgments, addedPlaces, type Addition, ROWS_PER_ADDITION } from './additions.js';
import { applyEdits } from './apply-edits.js';
import type { ChangeSet } from './change-set.js';
import type { Lease } from './lease.js';
import { publish } from './publish.js';

/**
 * Makes the changes the dataset's next revision. Many additions are staged in short transactions, which readers do not
 * have to wait for, and published by one last commit. Changes that erase take one transaction, because what they add
 * may take the place of what they erase. `alongside` runs last in the transaction that publishes.
 */
export async function commit(
  lease: Lease,
  changes: ChangeSet,
  onProgress?: ReportProgress,
  alongside?: (sql: Sql) => Promise<void> | undefined,
): Promise<void> {
  const revision = lease.revision + 1;
  const total = changes.addedRows;
  const places = [...addedPlaces(changes, lease.datasetId, revision)];
  const contents = [...addedContents(changes, lease.datasetId, revision)];
  const judgments = (): Promise<Iterable<Addition>[]> => runInSlices(addedJudgments(changes, revision));
  const isStaged = total > ROWS_PER_ADDITION && !changes.erasesAnything;
  if (isStaged) {
    let done = 0;
    const report = (rows: number): void => onProgress?.({ task: 'Storing rows', done: (done += rows), total });
    await stage(lease, [[...places, ...contents]], report);
    await stage(lease, await judgments(), report);
  }
  await lease.transaction(async (sql) => {
    const add = async (additions: Iterable<Addition>): Promise<void> => {
      for (const addition of additions) await addition.apply(sql);
    };
    if (!isStaged) await add(places);
    await applyEdits(sql, changes, revision);
    if (!isStaged) {
      await add(contents);
      for (const lane of await judgments()) await add(lane);
    }
    await changes.review.apply(sql, revision);
    if (changes.model) await saveModel(sql, changes.model);
    await publish(sql, lease.datasetId, revision, changes);
    await alongside?.(sql);
  });
  lease.end();
}

/** Stores the lanes side by side. A failure stops them all, and is thrown once none has a transaction open. */
async function stage(
  lease: Lease,
  lanes: readonly Iterable<Addition>[],
  report: (rows: number) => void,
): Promise<void> {
  const failures: unknown[] = [];
  async function store(lane: Iterable<Addition>): Promise<void> {
    for (const additions of inBatches(lane, ROWS_PER_ADDITION, ({ rows }) => rows || ROWS_PER_ADDITION)) {
      if (failures.length > 0) return;
      await lease.stage(async (sql) => {
        for (const addition of additions) await addition.apply(sql);
      });
      report(additions.reduce((sum, { rows }) => sum + rows, 0));
    }
  }
  await Promise.all(lanes.map((lane) => store(lane).catch((error: unknown) => failures.push(error))));
  if (failures.length > 0) throw failures[0];
}
