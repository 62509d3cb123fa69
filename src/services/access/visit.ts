import type { DatasetRevision } from '../../store/read/read-revisions.js';
import type { App } from '../app.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { SideNode } from '../graph/nodes.js';
import type { RevisionSource } from '../graph/revision-source.js';
import { countLooks } from '../graph/watch.js';
import type { Admission } from './admissions.js';
import { appFor, modelsWith } from './caller-view.js';
import { type Validity, whileAmongLatest, whileExactly, whileOthersAreJudged } from './validity.js';

/** Beyond so many, nearly every write would outdate the answer anyway. */
const MOST_FOLLOWED_SIDES = 16;

/**
 * One admitted request's use of the app. It serves the revisions that came with the admission, and notes what the
 * answer depends on. Memory holds only what revisions determine, so an answer that needed neither the database nor a
 * saved model is determined by the revisions that it asked for. Judgments reach it in two ways: by side, through its
 * reading, and through what is `watched`.
 */
export class Visit implements RevisionSource {
  readonly app: App;
  private readonly revisions: readonly DatasetRevision[];
  private readonly seen = new Set<DatasetRevision>();
  private readonly datasets = new Set<DatasetNode>();
  private readonly judgedSides = new Set<SideNode>();
  private readonly looksBefore = countLooks();
  private dependsOnAbsence = false;
  private isDetermined = true;

  constructor(
    private readonly shared: App,
    { caller, revisions }: Admission,
    onComputed: App['onComputed'],
  ) {
    this.revisions = revisions;
    const { models, sql } = shared;
    const observed: App = {
      ...shared,
      onComputed,
      sql: new Proxy(sql, { get: (target, name) => this.undetermined(Reflect.get(target, name) as unknown) }),
      models: modelsWith(models, {
        list: () => this.undetermined(models.list()),
        find: (name) => (models.isBuiltIn(name) ? models.find(name) : this.undetermined(models.find(name))),
      }),
    };
    this.app = appFor(observed, caller);
  }

  find(keys: readonly (number | string)[]): Promise<DatasetRevision[]> {
    const found = keys.map((key) => this.revisions.find(({ id, name }) => key === id || key === name));
    for (const dataset of found) {
      if (dataset) this.seen.add(dataset);
      else this.dependsOnAbsence = true;
    }
    return Promise.resolve([...new Set(found)].filter((dataset) => dataset !== undefined));
  }

  all(): Promise<readonly DatasetRevision[]> {
    this.dependsOnAbsence = true;
    return Promise.resolve(this.revisions);
  }

  onDataset(dataset: DatasetNode): void {
    this.datasets.add(dataset);
  }

  onJudgments(side: SideNode): void {
    this.judgedSides.add(side);
  }

  /** Null if revisions do not determine the answer. */
  validity(): Validity | null {
    if (!this.isDetermined) return null;
    if (this.dependsOnAbsence) return whileExactly(this.revisions);
    const [dataset] = this.datasets;
    const isAboutOne = this.seen.size === 1 && this.datasets.size === 1;
    return isAboutOne && countLooks() === this.looksBefore && this.judgedSides.size <= MOST_FOLLOWED_SIDES
      ? whileOthersAreJudged(this.shared, dataset, [...this.judgedSides])
      : whileAmongLatest([...this.seen]);
  }

  private undetermined<T>(value: T): T {
    this.isDetermined = false;
    return value;
  }
}
