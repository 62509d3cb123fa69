import { type CategoryCount, countLabels, type LabelCounts } from '../../annotation/labels/count-labels.js';
import type { SideLabels } from '../../annotation/labels/side-labels.js';
import { remembered } from '../../annotation/remembered.js';
import { type CategoryMeans, categoryMeans } from '../../annotation/summary/category-means.js';
import { measureTexts } from '../../annotation/summary/measure-texts.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { mapInSteps, runInSlices } from '../../domain/steps.js';
import type { SideContent } from '../../store/read/read-contents.js';
import { type Place, placeOf } from '../graph/place.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';
import { labelsOfSides } from './side-labels.js';

const measuresOf = remembered(function* (content: SideContent) {
  const sizes = yield* measureTexts(yield* mapInSteps(content.arguments, ({ text }) => text));
  return { sizes, quality: Float64Array.from(yield* mapInSteps(content.arguments, ({ quality }) => quality ?? NaN)) };
});

export interface CategoryRow extends CategoryCount {
  /** Asked for only if wanted, since it reads every text. */
  means(): Promise<CategoryMeans>;
}

export async function categories(
  reading: Reading,
  scope: Place,
  overrides?: ProtocolOverrides | null,
): Promise<CategoryRow[]> {
  const { dataset, sides } = placeOf(scope);
  const labels = await labelsOfSides(reading, sides, resolveProtocol(dataset.protocol, overrides));
  let means: Promise<CategoryMeans[]> | undefined;
  return (await runInSlices(countLabels(labels))).categories.map((counts, index) => ({
    ...counts,
    means: async () => (await (means ??= meansOf(reading, sides, labels)))[index],
  }));
}

export async function pairLabelCounts(
  reading: Reading,
  scope: Place,
  overrides?: ProtocolOverrides | null,
): Promise<LabelCounts['pairs']> {
  const { dataset, sides } = placeOf(scope);
  const labels = await labelsOfSides(reading, sides, resolveProtocol(dataset.protocol, overrides));
  return (await runInSlices(countLabels(labels))).pairs;
}

async function meansOf(reading: Reading, sides: readonly SideNode[], labels: SideLabels[]): Promise<CategoryMeans[]> {
  const measures = await runInSlices(measuresOf.each(await Promise.all(sides.map((side) => reading.content(side)))));
  return runInSlices(categoryMeans(labels.map(({ categories }, side) => ({ categories, ...measures[side] }))));
}
