import { remembered } from '../../annotation/remembered.js';
import { categoryStatistics, type CategoryStatistics } from '../../annotation/summary/category-statistics.js';
import { measureTexts } from '../../annotation/summary/measure-texts.js';
import { type ProtocolOverrides, resolveProtocol } from '../../domain/protocol.js';
import { eachOf, runInSlices } from '../../domain/steps.js';
import type { SideContent } from '../../store/read/read-contents.js';
import { type Place, placeOf } from '../graph/place.js';
import type { Reading } from '../graph/reading.js';
import { labelsOfSides } from './side-labels.js';

const measuresOf = remembered(function* (content: SideContent) {
  const sizes = yield* measureTexts(content.arguments.map(({ text }) => text));
  return { sizes, quality: Float64Array.from(content.arguments, ({ quality }) => quality ?? NaN) };
});

export async function categories(
  reading: Reading,
  scope: Place,
  overrides?: ProtocolOverrides | null,
): Promise<CategoryStatistics[]> {
  const { dataset, sides } = placeOf(scope);
  const [labels, contents] = await Promise.all([
    labelsOfSides(reading, sides, resolveProtocol(dataset.protocol, overrides)),
    Promise.all(sides.map((side) => reading.content(side))),
  ]);
  const measures = await runInSlices(eachOf(contents, measuresOf));
  return runInSlices(categoryStatistics(labels.map(({ categories }, side) => ({ categories, ...measures[side] }))));
}
