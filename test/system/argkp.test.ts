import { beforeAll, expect, test } from '@jest/globals';
import Papa from 'papaparse';
import { useServer } from '../support/installation.js';
import { readCsv } from '../support/read-csv.js';
import { describeWithSharedData, shared } from '../support/shared-data.js';
import { NOTHING } from '../support/small-dataset.js';

const COUNTS = { ...NOTHING, topics: 28, keyPoints: 243, arguments: 6515, publishedLabels: 24093 };
const published = (name: string) =>
  readCsv(shared(`data/argkp/${name}_dev.csv`), shared(`data/argkp/${name}_train.csv`));

describeWithSharedData('ArgKP', () => {
  const { kpgraph, api } = useServer();
  let report;
  beforeAll(async () => (report = await kpgraph.import(shared('data/argkp'), '--dataset', 'argkp')));

  const categoryCounts = async (name: string) =>
    Object.fromEntries(
      (await api.dataset(name, 'categories { category count }')).categories.map(({ category, count }) => [
        category,
        count,
      ]),
    );
  const CATEGORIES = { SINGLE: 4382, MULTIPLE: 307, UNMATCHED: 1826, NONE: 0, AMBIGUOUS: 0, UNLABELED: 0 };

  test('imports whole while a server runs, with its splits', async () => {
    expect(report.added).toEqual(COUNTS);
    expect(await api.counts('argkp')).toEqual(COUNTS);
    expect(await categoryCounts('argkp')).toEqual(CATEGORIES);
    const { dev, train } = await api.dataset(
      'argkp',
      'dev: topics(split: "dev") { totalCount } train: topics(split: "train") { totalCount }',
    );
    expect([dev.totalCount, train.totalCount]).toEqual([4, 24]);
  });

  test('importing it again adds nothing and keeps the revision', async () => {
    const before = await api.dataset('argkp', 'revision');
    expect(await kpgraph.import(shared('data/argkp'), '--dataset', 'argkp')).toMatchObject({
      added: NOTHING,
      updated: NOTHING,
    });
    expect(await api.dataset('argkp', 'revision')).toEqual(before);
  });

  test('summaries and the coverage curve equal a plain count of the files', async () => {
    const matches = published('labels').filter((row) => row.label === '1');
    const matching = (keyPoint) =>
      matches.filter((row) => row.key_point_id === keyPoint.key_point_id).map((row) => row.arg_id);
    const sideOf = (row) => row.topic + row.stance;
    const [everyArgument, keyPoints] = [published('arguments'), published('key_points')];
    const baseOf = (side) => everyArgument.filter((row) => sideOf(row) === side).length;
    const { summaryRows, coverageCurve } = await api.dataset(
      'argkp',
      'summaryRows { keyPointKey count share base } coverageCurve { coverage }',
    );

    expect(summaryRows).toHaveLength(243);
    for (const keyPoint of keyPoints) {
      const [count, base] = [matching(keyPoint).length, baseOf(sideOf(keyPoint))];
      expect(summaryRows).toContainEqual({ keyPointKey: keyPoint.key_point_id, count, base, share: count / base });
    }
    const sides = [...new Set(keyPoints.map(sideOf))];
    const ranked = sides.map((side) =>
      keyPoints
        .filter((row) => sideOf(row) === side)
        .map(matching)
        .sort((a, b) => b.length - a.length),
    );
    expect(coverageCurve).toHaveLength(Math.max(...ranked.map((lists) => lists.length)));
    coverageCurve.forEach(({ coverage }, rank) => {
      const shares = ranked.map((lists, side) => new Set(lists.slice(0, rank + 1).flat()).size / baseOf(sides[side]));
      expect(coverage).toBeCloseTo(shares.reduce((a, b) => a + b) / 56, 12);
    });
  });

  test('IBM-Rank-30k only sets the quality of 6,433 arguments', async () => {
    const { added, updated } = await kpgraph.import(
      shared('data/argument-quality/arg_quality_rank_30k.csv'),
      '--dataset',
      'argkp',
    );
    expect([added, updated]).toEqual([NOTHING, { ...NOTHING, arguments: 6433 }]);
    const { argument } = await api.dataset('argkp', 'argument(key: "arg_4_1") { text quality }');
    const row = readCsv(shared('data/argument-quality/arg_quality_rank_30k.csv')).find(
      (row) => row.argument === argument.text,
    );
    expect(argument.quality).toBe(Number(row!.WA));
  });

  test('the flat table gives the same, and adds nothing to the dataset that has ids', async () => {
    const byKey = new Map(
      [...published('arguments'), ...published('key_points')].map((row) => [row.arg_id ?? row.key_point_id, row]),
    );
    const rows = published('labels').map(({ arg_id, key_point_id, label }) => {
      const { topic, argument, stance } = byKey.get(arg_id)!;
      return { topic, argument, key_point: byKey.get(key_point_id)!.key_point, stance, label };
    });
    const files = { 'ArgKP_dataset.csv': Papa.unparse(rows) };
    expect((await api.import('flat', files)).added).toEqual(COUNTS);
    expect(await categoryCounts('flat')).toEqual(CATEGORIES);
    expect((await api.import('argkp', files)).added).toEqual(NOTHING);
  });

  test('the export holds the published rows, and imports to the same', async () => {
    await kpgraph.run('export', '--dataset', 'argkp', '--format', 'argkp', '--out', 'out');
    for (const name of ['arguments', 'key_points', 'labels']) {
      const columns = Object.keys(published(name)[0]);
      const lines = (rows) => rows.map((row) => columns.map((column) => row[column].trim()).join('\t')).sort();
      expect(lines(readCsv(kpgraph.path(`out/${name}_dev.csv`), kpgraph.path(`out/${name}_train.csv`)))).toEqual(
        lines(published(name)),
      );
    }
    expect((await kpgraph.import('out', '--dataset', 'copy')).added).toEqual(COUNTS);
    const table3 = 'categories { count meanQuality meanTokens }';
    expect(await api.dataset('copy', table3)).toEqual(await api.dataset('argkp', table3));
  });

  test('minilm summarises all 56 sides, and a new server does so again without the model', async () => {
    const selection =
      'topics { nodes { sides { predictedSummary(matcher: { model: "minilm" }) { argumentCount entries { count keyPoint { key } } } } } }';
    const first = await api.dataset('argkp', selection);
    const summaries = first.topics.nodes.flatMap(({ sides }) => sides.map(({ predictedSummary }) => predictedSummary));
    expect(summaries).toHaveLength(56);
    expect(summaries.reduce((sum, { argumentCount }) => sum + argumentCount, 0)).toBe(6515);
    expect(summaries.every(({ entries }) => entries[0].count > 0)).toBe(true);

    const restarted = await kpgraph.serve({ KPGRAPH_MODELS: kpgraph.path('no-models') });
    expect(await restarted.dataset('argkp', selection)).toEqual(first);
  }, 600_000);

  test('evaluation leaves out the topics that the model was fitted on', async () => {
    const { evaluate } = await api.dataset(
      'argkp',
      'evaluate(matcher: { model: "tfidf" }) { topics fittedTopicsLeftOut all { pairs } }',
    );
    expect(evaluate).toEqual({ topics: 24, fittedTopicsLeftOut: 4, all: { pairs: 20635 } });
    expect(await api.refusal('argkp', 'evaluate(matcher: { model: "tfidf" }, split: "dev") { topics }')).toMatch(
      /^NOTHING_TO_EVALUATE.*includeFittedTopics/,
    );
  });
});
