import { type AttributeFilter, attributeTest } from '../../domain/attribute.js';
import { KpgraphError, quote } from '../../domain/errors.js';
import { CATEGORIES, type Category, PAIR } from '../../domain/labels.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import type { Stance } from '../../domain/stance.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { ArgumentRow, SideContent } from '../../store/read/read-contents.js';
import { sideLabels } from '../analysis/side-labels.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import type { KeyPointNode, SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { type MatcherRequest, resolveMatcher } from '../prediction/matcher.js';
import { sidePrediction } from '../prediction/side-prediction.js';
import { searchTest } from './search-test.js';

export interface ArgumentFilter {
  search?: string | null;
  stance?: Stance | null;
  split?: string | null;
  category?: Category | null;
  keyPointKey?: string | null;
  attributes?: AttributeFilter | null;
  protocol?: ProtocolOverrides | null;
  matcher?: MatcherRequest | null;
}

/** It holds no node, and so outlives the dataset's revision. */
export interface FoundArgument {
  sideId: number;
  position: number;
  row: ArgumentRow;
}

type Test = (position: number) => boolean;

/** Without such a condition, the dataset's contents alone decide what is found. */
export function looksAtVotes({ category, keyPointKey }: ArgumentFilter): boolean {
  return category != null || keyPointKey != null;
}

/** The arguments of these sides that meet every condition, side by side in import order. */
export async function filterArguments(
  reading: Reading,
  dataset: DatasetNode,
  sides: readonly SideNode[],
  filter: ArgumentFilter,
): Promise<FoundArgument[]> {
  const keyPoint = filter.keyPointKey == null ? null : dataset.keyPoint(filter.keyPointKey);
  if (keyPoint === undefined) {
    throw new KpgraphError('NOT_FOUND', `The dataset has no key point with the key ${quote(filter.keyPointKey!)}.`);
  }
  if (filter.matcher && !keyPoint) {
    throw new KpgraphError(
      'BAD_USER_INPUT',
      "A filter's matcher only decides who matches keyPointKey, so it needs one.",
    );
  }
  const kept = sides.filter(
    (side) =>
      (filter.stance ?? side.stance) === side.stance &&
      (filter.split == null || filter.split === side.topic.split) &&
      (!keyPoint || keyPoint.side.id === side.id),
  );
  const prepared = await Promise.all(
    kept.map(async (side) => {
      const content = await reading.content(side);
      return { side, content, tests: await testsFor(reading, side, content, filter, keyPoint) };
    }),
  );
  return runInSlices(applyTests(prepared));
}

async function testsFor(
  reading: Reading,
  side: SideNode,
  content: SideContent,
  filter: ArgumentFilter,
  keyPoint: KeyPointNode | null,
): Promise<Test[]> {
  const protocol = resolveProtocol(side.dataset.protocol, filter.protocol);
  const tests: Test[] = [];
  if (filter.category) {
    const { categories } = await sideLabels(reading, side, protocol);
    tests.push((position) => CATEGORIES[categories[position]] === filter.category);
  }
  if (keyPoint) {
    const pairOf = (position: number): number => position * side.keyPoints.length + keyPoint.position;
    if (filter.matcher) {
      const { selected } = await sidePrediction(
        reading,
        side,
        await resolveMatcher(reading, side.dataset, filter.matcher),
      );
      tests.push((position) => selected[pairOf(position)] === 1);
    } else {
      const { pairs } = await sideLabels(reading, side, protocol);
      tests.push((position) => pairs[pairOf(position)] === PAIR.match);
    }
  }
  if (filter.attributes) {
    const holds = attributeTest(filter.attributes);
    tests.push((position) => holds(content.arguments[position].attributes));
  }
  if (filter.search) tests.push(await searchTest(reading, side, filter.search));
  return tests;
}

function* applyTests(
  sides: readonly { side: SideNode; content: SideContent; tests: Test[] }[],
): Steps<FoundArgument[]> {
  const found: FoundArgument[] = [];
  for (const { side, content, tests } of sides) {
    for (const [position, row] of content.arguments.entries()) {
      if (tests.every((test) => test(position))) found.push({ sideId: side.id, position, row });
      if (position % 4096 === 0) yield;
    }
  }
  return found;
}
