import { CATEGORIES, type Category, type Exclusion, PAIR_LABELS, type PairLabel } from '../../domain/labels.js';
import type { Steps } from '../../domain/steps.js';
import { OBJECT_BYTES, byteSize } from '../byte-size.js';
import { inChunks } from '../in-chunks.js';
import type { QualityControl } from '../quality/quality-control.js';
import { Uint32List } from '../uint32-list.js';
import type { SideLabels } from './side-labels.js';

/** What one protocol makes of a dataset. */
export interface Outcome {
  readonly quality: QualityControl;
  /** One per side, from whichever source the side takes. */
  readonly labels: readonly SideLabels[];
}

export interface Transition<Name> {
  readonly before: Name;
  readonly after: Name;
  readonly count: number;
}

export interface Changes<Name> {
  readonly count: number;
  /** Each kind of change that occurs, the most frequent first. */
  readonly transitions: readonly Transition<Name>[];
  /** Per side, the ascending positions that change in `SideLabels.pairs` or `SideLabels.categories`. */
  readonly positions: readonly Uint32Array[];
}

export interface AnnotatorChange {
  /** Position in the dataset's annotators. */
  readonly annotator: number;
  readonly before: Exclusion | null;
  readonly after: Exclusion | null;
}

export interface OutcomeComparison {
  readonly pairs: Changes<PairLabel>;
  readonly categories: Changes<Category>;
  readonly annotators: readonly AnnotatorChange[];
  readonly byteSize: number;
}

/** Both outcomes must be of the same revision of one dataset. */
export function* compareOutcomes(before: Outcome, after: Outcome): Steps<OutcomeComparison> {
  const pairs = yield* findChanges(before, after, 'pairs', PAIR_LABELS);
  const categories = yield* findChanges(before, after, 'categories', CATEGORIES);
  const annotators = before.quality.annotators.flatMap(({ exclusion }, annotator) => {
    const next = after.quality.annotators[annotator].exclusion;
    return exclusion === next ? [] : { annotator, before: exclusion, after: next };
  });
  const bytes = [...pairs.positions, ...categories.positions].reduce((sum, list) => sum + byteSize(list), 0);
  return { pairs, categories, annotators, byteSize: bytes + OBJECT_BYTES * annotators.length };
}

function* findChanges<Name>(
  before: Outcome,
  after: Outcome,
  column: 'pairs' | 'categories',
  names: readonly Name[],
): Steps<Changes<Name>> {
  const transitions = names.flatMap((old) => names.map((next) => ({ before: old, after: next, count: 0 })));
  const positions: Uint32Array[] = [];
  for (const [side, labels] of before.labels.entries()) {
    const [old, next] = [labels[column], after.labels[side][column]];
    const changed = new Uint32List();
    yield* inChunks(old.length, old.length, (from, to) => {
      for (let position = from; position < to; position++) {
        if (old[position] === next[position]) continue;
        changed.push(position);
        transitions[old[position] * names.length + next[position]].count++;
      }
    });
    positions.push(changed.toArray());
  }
  return {
    count: positions.reduce((count, list) => count + list.length, 0),
    transitions: transitions.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    positions,
  };
}
