import DataLoader from 'dataloader';
import { maySeeDataset } from '../../domain/caller.js';
import { Abandoned, KpgraphError, quote } from '../../domain/errors.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { CacheKey, Sized } from '../../store/caches/memory-cache.js';
import type { SideContent } from '../../store/read/read-contents.js';
import type { StoredJudgments } from '../../store/read/read-judgments.js';
import { type DatasetRevision, readRevisions } from '../../store/read/read-revisions.js';
import type { App } from '../app.js';
import type { DatasetNode } from './dataset-node.js';
import type { LoadedSide } from './judgment-node.js';
import { contentKey, judgmentsKey, loadContents, loadDatasets, loadJudgments } from './load-graph.js';
import type { SideNode } from './nodes.js';
import { type RevisionSource, revisionsInDatabase } from './revision-source.js';

/**
 * What one request sees. It pins each dataset at the revision that it first finds, and fetches the sides' contents at
 * that revision as they are asked for, in batches. If a side is edited before it is fetched, `RevisionGone` is
 * thrown, and `readConsistently` starts again with a reading that fetches everything `atOnce`.
 * A dataset that the app's caller may not see does not exist for it.
 */
export class Reading {
  private readonly pinned = new Map<number, Promise<DatasetNode | null>>();
  private readonly results = new Map<string, unknown>();

  private readonly revisions = new DataLoader<number | string, DatasetNode | null>(async (wanted) => {
    const datasets = await this.pin(await this.latest.find(wanted));
    return wanted.map((key) => datasets.find(({ id, name }) => key === id || key === name) ?? null);
  });

  private readonly contents = this.sideLoader((sides) => loadContents(this.app, sides));

  private readonly judgments = this.sideLoader(async (sides) => {
    const contents = await Promise.all(sides.map((side) => this.content(side)));
    return loadJudgments(
      this.app,
      sides.map((side, index) => ({ side, content: contents[index] })),
    );
  });

  constructor(
    readonly app: App,
    private readonly atOnce = false,
    private readonly latest: RevisionSource = revisionsInDatabase(app),
  ) {}

  /** A reading that sees the writes made since this one began. */
  afresh(): Reading {
    return new Reading(this.app, this.atOnce);
  }

  /** By id or by name. */
  dataset(key: number | string): Promise<DatasetNode | null> {
    return this.revisions.load(key);
  }

  async existingDataset(name: string): Promise<DatasetNode> {
    const dataset = await this.dataset(name);
    if (dataset) return dataset;
    throw new KpgraphError('NOT_FOUND', `There is no dataset named ${quote(name)}.`, ['dataset']);
  }

  /** Oldest dataset first. */
  allRevisions(): Promise<DatasetRevision[]> {
    return this.once('all-revisions', async () => this.visible(await this.latest.all()));
  }

  /** The datasets at these revisions, or at the ones already pinned. */
  async pin(revisions: readonly Pick<DatasetRevision, 'id' | 'revision'>[]): Promise<DatasetNode[]> {
    const wanted = this.visible(revisions);
    const unpinned = wanted.filter(({ id }) => !this.pinned.has(id));
    const loaded = this.atOnce ? this.loadAtOnce(unpinned) : loadDatasets(this.app, unpinned);
    unpinned.forEach(({ id }, index) => this.pinned.set(id, loaded[index]));
    const found = await Promise.all(wanted.map(({ id }) => this.pinned.get(id)!));
    const datasets = found.filter((dataset) => dataset !== null);
    for (const dataset of datasets) this.latest.onDataset?.(dataset);
    return datasets;
  }

  content(side: SideNode): Promise<SideContent> {
    return Promise.resolve(this.app.memory.get<SideContent>(contentKey(side)) ?? this.contents.load(side));
  }

  async loadedSide(side: SideNode): Promise<LoadedSide> {
    const { memory } = this.app;
    this.latest.onJudgments?.(side);
    const judgments = memory.get<StoredJudgments>(judgmentsKey(side)) ?? (await this.judgments.load(side));
    const content = memory.get<SideContent>(contentKey(side)) ?? (await this.contents.load(side));
    return { side, content, judgments };
  }

  /** Computes something once in this reading. */
  once<T>(name: string, compute: () => T): T {
    if (!this.results.has(name)) this.results.set(name, compute());
    return this.results.get(name) as T;
  }

  /** Computes something once for all requests, for as long as memory holds it. */
  cached<T extends Sized>(key: CacheKey, compute: () => Promise<T>): Promise<T> {
    const { memory, onComputed } = this.app;
    const held = memory.get<T>(key);
    if (held) return Promise.resolve(held);
    const get = (): Promise<T> =>
      memory
        .getMany(
          [key],
          () => key,
          async () => [await compute()],
        )[0]
        .catch((error: unknown) => {
          if (!(error instanceof Abandoned)) throw error;
          // This throws if it was this request that gave up.
          onComputed?.(0);
          return get();
        });
    return this.once(`${key.slot}@${key.version}`, get);
  }

  /** For a computation whose length the caller chooses, such as a bootstrap. The request may end it. */
  compute<T>(steps: Steps<T>): Promise<T> {
    const { onComputed } = this.app;
    function* timed(): Steps<T> {
      for (;;) {
        const start = performance.now();
        const step = steps.next();
        if (step.done) return step.value;
        onComputed?.(performance.now() - start);
        yield;
      }
    }
    return runInSlices(timed());
  }

  /** Gathers what is asked about single sides into one call. Each side's answer may fail on its own. */
  sideLoader<T>(
    load: (sides: readonly SideNode[]) => Promise<T>[] | Promise<(T | Promise<T>)[]>,
  ): DataLoader<SideNode, T, number> {
    return new DataLoader(async (sides) => (await load(sides)) as T[], { cacheKeyFn: ({ id }) => id });
  }

  private visible<T extends { id: number }>(datasets: readonly T[]): T[] {
    return datasets.filter(({ id }) => maySeeDataset(this.app.caller, id));
  }

  private loadAtOnce(wanted: readonly { id: number }[]): Promise<DatasetNode | null>[] {
    let all: Promise<DatasetNode[]> | undefined;
    return wanted.map(async ({ id }) => {
      all ??= this.loadInTransaction(wanted.map((one) => one.id));
      return (await all).find((one) => one.id === id) ?? null;
    });
  }

  private loadInTransaction(ids: readonly number[]): Promise<DatasetNode[]> {
    return this.app.sql.transaction('REPEATABLE READ', async (sql) => {
      const source = { memory: this.app.memory, sql, alone: true };
      const found = await Promise.all(loadDatasets(source, await readRevisions(sql, ids, [])));
      const datasets = found.filter((dataset) => dataset !== null);
      const sides = datasets.flatMap((dataset) => dataset.sides);
      const contents = await Promise.all(loadContents(source, sides));
      const judgments = await Promise.all(
        loadJudgments(
          source,
          sides.map((side, index) => ({ side, content: contents[index] })),
        ),
      );
      sides.forEach((side, index) => {
        this.contents.prime(side, contents[index]);
        this.judgments.prime(side, judgments[index]);
      });
      return datasets;
    });
  }
}
