import { KpgraphError, quote } from '../../domain/errors.js';
import { eachOf, forEachInSteps, mapInSteps, runInSlices, sortInSteps, type Steps } from '../../domain/steps.js';
import type { SideContent } from '../../store/read/read-contents.js';
import type { DatasetNode } from '../graph/dataset-node.js';
import { type Place, placeOf } from '../graph/place.js';
import type { Reading } from '../graph/reading.js';

export interface AttributeValues {
  name: string;
  valueCount: number;
  values: { value: string; count: number }[];
}

/** An attribute with more values than this is an id or a free text, and nobody picks from its list. */
const LISTED_VALUES = 100;

/** The attributes that a place's arguments have, by name, each with its most frequent values. */
export async function attributeCounts(reading: Reading, place: Place): Promise<AttributeValues[]> {
  const { dataset, sides } = placeOf(place);
  const { attributes } = await reading.cached(
    { slot: `attributes:${place.kind}:${place.id}`, version: dataset.contentRevision },
    async () => {
      const attributes = await runInSlices(countValues(await Promise.all(sides.map((side) => reading.content(side)))));
      return { attributes, byteSize: 2 * JSON.stringify(attributes).length };
    },
  );
  return attributes;
}

function* countValues(contents: readonly SideContent[]): Steps<AttributeValues[]> {
  const counts = new Map<string, Map<string, number>>();
  yield* eachOf(contents, (content) =>
    forEachInSteps(content.arguments, ({ attributes }) => {
      for (const [name, value] of attributes) {
        const values = counts.get(name) ?? new Map<string, number>();
        counts.set(name, values.set(value, (values.get(value) ?? 0) + 1));
      }
    }),
  );
  return yield* eachOf([...counts.keys()].sort(), function* (name) {
    const values = yield* mapInSteps([...counts.get(name)!], ([value, count]) => ({ value, count }));
    const sorted = yield* sortInSteps(values, (a, b) => b.count - a.count || (a.value < b.value ? -1 : 1));
    return { name, valueCount: values.length, values: sorted.slice(0, LISTED_VALUES) };
  });
}

/** A mistyped name would otherwise give figures for nobody, or for everybody. */
export async function checkAttributeNames(
  reading: Reading,
  dataset: DatasetNode,
  names: readonly string[],
): Promise<void> {
  if (names.length > 0)
    checkKnown(
      names,
      (await attributeCounts(reading, dataset)).map(({ name }) => name),
    );
}

export function checkKnown(names: readonly string[], known: readonly string[]): void {
  const unknown = names.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const others = known.map((name) => quote(name, 60)).join(', ') || 'none';
  throw new KpgraphError(
    'NOT_FOUND',
    `No argument has the attribute ${quote(unknown)}. The attributes are: ${others}.`,
  );
}
