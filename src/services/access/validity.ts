import type { DatasetRevision } from '../../store/read/read-revisions.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { type GraphSource, loadDatasets } from '../graph/load-graph.js';
import type { SideNode } from '../graph/nodes.js';

/** Whether an answer would be the same under a later admission's revisions. It holds on to no node. */
export type Validity = (latest: readonly DatasetRevision[]) => boolean | Promise<boolean>;

const isSame = (a: DatasetRevision, b: DatasetRevision): boolean => a.id === b.id && a.revision === b.revision;

/** For an answer that depends on which datasets there are. */
export function whileExactly(seen: readonly DatasetRevision[]): Validity {
  return (latest) => latest.length === seen.length && seen.every((one, index) => isSame(one, latest[index]));
}

export function whileAmongLatest(seen: readonly DatasetRevision[]): Validity {
  return (latest) => seen.every((one) => latest.some((other) => isSame(one, other)));
}

/** For an answer about one dataset that depends on no judgments but those of these sides. */
export function whileOthersAreJudged(source: GraphSource, dataset: DatasetNode, sides: readonly SideNode[]): Validity {
  const { id, basis } = dataset;
  const judged = sides.map(({ unwatched }) => ({ id: unwatched.id, revision: unwatched.judgmentRevision }));
  return async (latest) => {
    const wanted = latest.filter((one) => one.id === id);
    // Running the request again will report the fault.
    const now = await loadDatasets(source, wanted)
      .at(0)
      ?.catch(() => null);
    return (
      now?.basis === basis &&
      judged.every((side) => now.sideById.get(side.id)!.unwatched.judgmentRevision === side.revision)
    );
  };
}
