import { summarize } from '../../annotation/summary/summarize.js';
import { type AttributeFilter, attributeTest } from '../../domain/attribute.js';
import { runInSlices, type Steps } from '../../domain/steps.js';
import type { Reading } from '../graph/reading.js';
import { checkAttributeNames } from './attribute-counts.js';
import { isInBase, type Matches, type Summary, toSummary } from './summary.js';

/** The summary of those arguments of the base that have these attributes. Their labels or scores stay as they are. */
export async function narrowSummary(
  reading: Reading,
  whole: Summary,
  filter?: AttributeFilter | null,
): Promise<Summary> {
  if (!filter?.length) return whole;
  const { side } = whole;
  await checkAttributeNames(
    reading,
    side.dataset,
    filter.map(({ name }) => name),
  );
  const rows = (await reading.content(side)).arguments;
  const holds = attributeTest(filter);
  const matches: Matches = {
    ...whole.matches,
    name: `${whole.matches.name}:${JSON.stringify(filter)}`,
    isWanted: (argument) => holds(rows[argument].attributes),
  };
  const counts = await reading.cached(
    { slot: `summary:${side.id}:${matches.name}`, version: matches.revision ?? side.dataset.revision },
    async () => {
      const included = Uint8Array.from(rows, (_, argument) => Number(isInBase(matches, argument)));
      const width = side.keyPoints.length;
      return runInSlices(summarize(await runInSlices(selectedPairs(matches, included, width)), included, width));
    },
  );
  return toSummary(side, counts, matches);
}

function* selectedPairs(matches: Matches, included: Uint8Array, width: number): Steps<Uint8Array> {
  const selected = new Uint8Array(included.length * width);
  for (const argument of included.keys()) {
    if (!included[argument]) continue;
    for (let pair = argument * width; pair < (argument + 1) * width; pair++)
      selected[pair] = Number(matches.isMatch(pair));
    yield;
  }
  return selected;
}
