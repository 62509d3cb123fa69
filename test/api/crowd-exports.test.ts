import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { nearly, referenceFigures } from '../support/reference-figures.js';
import { describeWithSharedData, shared } from '../support/shared-data.js';
import { NOTHING } from '../support/small-dataset.js';

describeWithSharedData('crowd exports', () => {
  const { kpgraph, api } = useServer();
  const simulated = [
    shared('data/simulated/judgments.csv'),
    ...['argumentKey=arg_id', 'answer=key_points', 'stanceAnswer=stance'].flatMap((map) => ['--map', map]),
  ];
  const expected = (name: string) => JSON.parse(readFileSync(shared('data/simulated/expected.json'), 'utf8'))[name];

  beforeAll(async () => {
    const texts = ['arguments_dev', 'arguments_train', 'key_points_dev', 'key_points_train'].map((name) =>
      shared(`data/argkp/${name}.csv`),
    );
    await kpgraph.import(...texts, '--dataset', 'simulated');
    await kpgraph.import(...simulated, '--dataset', 'simulated');
  });

  test.each(['paper', 'other'])(
    'the simulated judgments give every reference figure under the %s protocol',
    async (name) => {
      const { protocol, ...figures } = expected(name);
      expect(await referenceFigures(api, 'simulated', name === 'paper' ? {} : protocol)).toEqual(nearly(figures));
    },
  );

  test('importing them again adds nothing', async () => {
    expect(await kpgraph.import(...simulated, '--dataset', 'simulated')).toMatchObject({
      added: NOTHING,
      knownRows: 52893,
    });
  });

  test('the ArgKP export follows the consolidated labels', async () => {
    await kpgraph.run('export', '--dataset', 'simulated', '--format', 'argkp', '--out', 'labels');
    const { MATCH, NO_MATCH } = expected('paper').pairLabels;
    expect((await kpgraph.import('labels', '--dataset', 'labels', '--dry-run')).added.publishedLabels).toBe(
      MATCH + NO_MATCH,
    );
    expect(readFileSync(kpgraph.path('labels/DATA_CARD.md'), 'utf8')).toMatch(
      /Fleiss' κ \| 0\.444 \| 0\.43\d to 0\.45\d/,
    );
  });

  test("Figure Eight's relex report", async () => {
    const report = await kpgraph.import(
      shared('data/exports/figure-eight/relex-multiple-choice.csv'),
      '--dataset',
      'relex',
      '--topic',
      'relations',
      '--map',
      'answer=relations',
      '--map',
      'text=sentence',
    );
    expect(report.added).toMatchObject({ judgments: 150, arguments: 10 });
  });

  test("Figure Eight's person-video report", async () => {
    await kpgraph.import(
      shared('data/exports/figure-eight/person-video-multiple-choice.csv'),
      '--dataset',
      'people',
      '--topic',
      'people',
      '--map',
      'answer=selected_answer',
      '--map',
      'text=subtitles',
    );
    expect(
      await api.dataset(
        'people',
        'counts { keyPoints } qualityControl { judgments validJudgments } agreement { fleissKappa { value } krippendorffAlpha { value } }',
      ),
    ).toEqual({
      counts: { keyPoints: 26 },
      qualityControl: { judgments: 1000, validJudgments: 997 },
      agreement: {
        fleissKappa: { value: expect.closeTo(0.28995, 6) },
        krippendorffAlpha: { value: expect.closeTo(0.290451, 6) },
      },
    });
  });

  test("Toloka's results, with the reason why they label nothing", async () => {
    const report = await kpgraph.import(
      shared('data/exports/toloka/brackets.tsv'),
      '--dataset',
      'toloka',
      '--topic',
      'brackets',
    );
    expect(report.added).toMatchObject({ judgments: 750, arguments: 130 });
    expect(report.notes.join()).toMatch(/Set minJudgments to 5/);
    expect(
      (await api.dataset('toloka', 'judgments(filter: { exclusion: TEST_QUESTION }) { totalCount }')).judgments
        .totalCount,
    ).toBe(250);
  });

  test('a Label Studio export without choices is refused for that reason', async () => {
    const { status, stderr } = await kpgraph.attempt([
      'import',
      shared('data/exports/label-studio/csv_test.json'),
      '--dataset',
      'boxes',
      '--topic',
      'x',
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/choices/)]);
    expect(await api.counts('boxes')).toBeUndefined();
  });
});
