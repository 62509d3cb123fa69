import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { cohenKappa } from '../../src/annotation/agreement/cohen-kappa.js';
import { type RatingPattern, coefficients } from '../../src/annotation/agreement/coefficients.js';
import { measureAgreement } from '../../src/annotation/agreement/measure-agreement.js';
import { consolidate } from '../../src/annotation/labels/consolidate.js';
import { CATEGORY } from '../../src/annotation/labels/side-labels.js';
import { meanCoverageCurve } from '../../src/annotation/summary/mean-coverage-curve.js';
import { summarizeLabels } from '../../src/annotation/summary/summarize.js';
import { PAIR } from '../../src/domain/labels.js';
import { runAtOnce } from '../../src/domain/steps.js';
import { describeWithSharedData, shared } from '../support/shared-data.js';
import { approximately } from './support/approximately.js';
import { readSimulatedTable } from './support/simulated-table.js';
import { control, everySide } from './support/table.js';

const readJson = (path: string) => JSON.parse(readFileSync(shared(path), 'utf8'));

describeWithSharedData('simulated judgments of ArgKP', () => {
  let table: ReturnType<typeof readSimulatedTable>;
  beforeAll(() => {
    table = readSimulatedTable(shared('data/argkp'), shared('data/simulated/judgments.csv'));
  });

  test.each(['paper', 'other'])('give every reference figure under the %s protocol', (name) => {
    const { protocol, ...expected } = readJson('data/simulated/expected.json')[name];
    const quality = control(table, protocol);
    const labels = runAtOnce(consolidate(quality)).sides;
    const count = (column: 'pairs' | 'categories', value: number) =>
      labels.reduce((sum, side) => sum + side[column].filter((entry) => entry === value).length, 0);
    const agreementOf = (sides: number[]) => {
      const agreement = runAtOnce(measureAgreement(quality, { sides }));
      return Object.fromEntries(
        Object.entries(agreement).map(([name, entry]) => [name, typeof entry === 'number' ? entry : entry.value]),
      );
    };
    const agreement = agreementOf(everySide(quality).sides);
    const [matches, noMatches] = [count('pairs', PAIR.match), count('pairs', PAIR.noMatch)];

    expect(quality.annotators).toHaveLength(Object.keys(expected.annotators).length);
    expect({
      qualityControl: quality,
      agreement,
      topics: Object.fromEntries(
        table.topics.map((topic) => [
          topic,
          agreementOf(table.topics.flatMap((own, side) => (own === topic ? side : []))),
        ]),
      ),
      categories: {
        SINGLE: count('categories', CATEGORY.single),
        MULTIPLE: count('categories', CATEGORY.multiple),
        NONE: count('categories', CATEGORY.none),
        AMBIGUOUS: count('categories', CATEGORY.ambiguous),
        tooFewJudgments: count('categories', CATEGORY.unlabeled),
      },
      pairLabels: { MATCH: matches, NO_MATCH: noMatches, UNDECIDED: agreement.pairs - matches - noMatches },
      coverageCurve: meanCoverageCurve(labels.map((side) => runAtOnce(summarizeLabels(side)))),
      annotators: Object.fromEntries(quality.annotators.map((one) => [one.key, { ...one, kappa: one.kappa.value }])),
    }).toMatchObject(approximately(expected));
  });
});

type Rating = string | number | null;

const PATTERNS_BY_LAYOUT: Record<string, (data: never) => RatingPattern[]> = {
  counts: (data: number[][]) => data.map((counts) => ({ counts, items: 1 })),
  ratings(data: Rating[][]) {
    const categories = [...new Set(data.flat())].filter((rating) => rating !== null);
    return data.map((item) => ({ counts: categories.map((one) => item.filter((r) => r === one).length), items: 1 }));
  },
  table: (data: number[][]) =>
    data.flatMap((row, first) =>
      row.map((items, second) => ({
        counts: data.map((_, at) => Number(at === first) + Number(at === second)),
        items,
      })),
    ),
};

describeWithSharedData('published worked examples', () => {
  test('give their coefficients', () => {
    const examples = readJson('data/agreement/worked-examples.json');
    expect(examples).toHaveLength(12);
    for (const { name, layout, data, recomputed } of examples) {
      const { fleissKappa, krippendorffAlpha, gwetAc1 } = coefficients(PATTERNS_BY_LAYOUT[layout](data as never));
      expect({
        name,
        fleiss: fleissKappa.value,
        alpha: krippendorffAlpha.value,
        ac1: gwetAc1.value,
        cohen: layout === 'table' ? cohenKappa(data).value : null,
      }).toMatchObject(approximately({ name, ...recomputed }));
    }
  });
});
