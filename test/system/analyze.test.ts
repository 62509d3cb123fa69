import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { readCsv } from '../support/read-csv.js';
import { HOUSING, LITTER, QUESTION, toCsv, TRAFFIC } from '../support/survey.js';

const { kpgraph, api } = useServer();

const HOSTILE = ['=HYPERLINK("http://example.org","Traffic jams")', '<script>alert(1)</script> & "litter" <img src=x>'];
const answers = (district: string, texts: string[]) => texts.map((text) => [district, text]);
const ROWS = [
  ...answers('north', [...TRAFFIC, ...TRAFFIC, ...TRAFFIC, ...HOUSING, '', HOSTILE[0]]),
  ...answers('south', [...LITTER, ...LITTER, ...LITTER, ...HOUSING, 'n/a', HOSTILE[1]]),
];
const table = (path: string) => readCsv(kpgraph.path(path));
const read = (path: string) => readFileSync(kpgraph.path(path), 'utf8');
const counts = (folder: string) =>
  Object.fromEntries(table(`${folder}/summary.csv`).map((row) => [row.key_point, Number(row.count)]));
const datasets = async () =>
  (await api.query('{ datasets { nodes { name } } }')).datasets.nodes.map(({ name }) => name);

beforeAll(() => void kpgraph.write('survey.csv', toCsv([['District', QUESTION], ...ROWS])));

describe('analyze', () => {
  let stdout: string;
  beforeAll(async () => {
    ({ stdout } = await kpgraph.run(
      'analyze',
      'survey.csv',
      '--model',
      'fast',
      '--max-key-points',
      '3',
      '--out',
      'out',
    ));
  });

  test('finds the themes of a survey without a topic, and keeps them as a dataset', async () => {
    const summary = table('out/summary.csv');
    const themes = summary.map(({ key_point }) =>
      [TRAFFIC, LITTER, HOUSING].findIndex((theme) => theme.includes(key_point)),
    );
    expect(themes.sort()).toEqual([0, 1, 2]);
    const { revision, summaryRows } = await api.dataset(
      'survey',
      'revision summaryRows(matcher: { model: "fast" }) { keyPoint count }',
    );
    expect(summary[0]).toMatchObject({
      topic: QUESTION,
      base: '50',
      non_answers: '2',
      model: 'fast',
      revision: String(revision),
    });
    expect(Object.fromEntries(summaryRows.map(({ keyPoint, count }) => [keyPoint, count]))).toEqual(counts('out'));
    expect(stdout).toContain(summary[0].key_point);
    expect(stdout).toMatch(/where District is north, against \d+% elsewhere/);
    expect(stdout).toContain('/datasets/survey\n');
  });

  test('traces every count to its comments, and lists every comment', () => {
    const matches = table('out/matches.csv');
    expect(new Set(matches.map(({ arg_id }) => arg_id)).size).toBe(ROWS.length);
    for (const { key_point_id, count, unmatched } of table('out/summary.csv')) {
      expect(matches.filter((row) => row.key_point_id === key_point_id)).toHaveLength(Number(count));
      expect(matches.filter(({ status }) => status === 'UNMATCHED')).toHaveLength(Number(unmatched));
    }
    for (const { key_point_id, value, count } of table('out/groups.csv'))
      expect(matches.filter((row) => row.key_point_id === key_point_id && row.District === value)).toHaveLength(
        Number(count),
      );
    expect(table('out/groups.csv')).toHaveLength(6);
  });

  test('keeps comments as text in the tables and the page', () => {
    expect(table('out/matches.csv').map(({ comment }) => comment)).toContain(`'${HOSTILE[0]}`);
    const page = read('out/report.html');
    expect(page).toContain('&#60;script&#62;alert(1)');
    expect(page).not.toMatch(/<(script|img|link|iframe)|href="[^#]|url\(/);
  });

  test('gives the same counts for its own key points, and follows edits to them', async () => {
    const analyzeWith = (keyPoints: string) =>
      kpgraph.run('analyze', 'survey.csv', '--model', 'fast', '--key-points', keyPoints, '--out', 'again');
    await analyzeWith('out/key_points.csv');
    expect(counts('again')).toEqual(counts('out'));
    expect(await datasets()).toContain('survey-2');

    const [first, second, third] = table('out/key_points.csv');
    const edited = toCsv([
      ['key_point_id', 'key_point'],
      ...[first, second, third].map((row, index) => [index < 2 ? 'both' : '', row.key_point]),
    ]);
    kpgraph.write('again/key_points.csv', edited);
    await analyzeWith('again/key_points.csv');
    const either = table('out/matches.csv').filter(({ key_point }) =>
      [first.key_point, second.key_point].includes(key_point),
    );
    expect(counts('again')).toEqual({
      [first.key_point]: new Set(either.map(({ arg_id }) => arg_id)).size,
      [third.key_point]: counts('out')[third.key_point],
    });
    expect(read('again/key_points.earlier-1.csv')).toBe(edited);
  });

  test('exports the same report later, also of a pin and of one group', async () => {
    const named = ['--dataset', 'survey'];
    await kpgraph.run('pin', ...named, '--name', 'first');
    await api.import('survey', {
      'more.csv': toCsv([
        ['text', 'topic'],
        [TRAFFIC[0], QUESTION],
      ]),
    });
    await kpgraph.run('export', ...named, '--format', 'report', '--pin', 'first', '--out', 'pinned');
    for (const name of ['summary', 'matches', 'groups'])
      expect(read(`pinned/${name}.csv`)).toBe(read(`out/${name}.csv`));
    await kpgraph.run(
      'export',
      ...named,
      '--format',
      'report',
      '--pin',
      'first',
      '--where',
      'district=north',
      '--out',
      'north.html',
    );
    expect(read('north.html')).toContain('26 comments, only those where District is north');
  });
});

test('analyze honours survey weights, with key points from a list of lines', async () => {
  kpgraph.write('weighted.csv', 'comment,weight\nTraffic jams,1\nTraffic jams,1\nLitter,6\nKittens,2\nn/a,5\n');
  kpgraph.write('points.txt', '- Traffic, jams\r\n\r\n- Litter\r\n');
  const { stdout } = await kpgraph.run(
    'analyze',
    'weighted.csv',
    '--model',
    'tfidf',
    '--key-points',
    'points.txt',
    '--json',
  );
  expect(JSON.parse(stdout).sides).toMatchObject([
    {
      topic: 'Comments',
      isWeighted: true,
      base: 4,
      keyPoints: [
        { text: 'Litter', count: 1, share: 0.6 },
        { text: 'Traffic, jams', count: 2, share: 0.2 },
      ],
    },
  ]);
});

test('analyze reads a Qualtrics export by its questions, without previews', async () => {
  const ids = ['_recordId', 'distributionChannel', 'QID1', 'QID2_TEXT'].map((id) => `{"ImportId":"${id}"}`);
  const rows = [
    ['ResponseId', 'DistributionChannel', 'Q1', 'Q2'],
    ['Response ID', 'Distribution Channel', 'Your ward', QUESTION],
    ids,
  ];
  kpgraph.write(
    'q.csv',
    toCsv([
      ...rows,
      ...TRAFFIC.map((text, index) => [`R_${index}`, index > 0 ? 'anonymous' : 'preview', index % 2, text]),
    ]),
  );
  const { stdout } = await kpgraph.run(
    'analyze',
    'q.csv',
    '--model',
    'tfidf',
    '--key-points',
    kpgraph.write('one.txt', 'Traffic'),
    '--by',
    'q1',
    '--json',
  );
  const group = { attribute: 'Q1. Your ward' };
  expect(JSON.parse(stdout).sides).toMatchObject([
    { topic: `Q2. ${QUESTION}`, base: 5, keyPoints: [{ groups: [group, group] }] },
  ]);
});

test.each([
  [['two.csv'], /cannot tell which column holds the text. Add --map text=Good or --map text=Bad/],
  [['survey.csv', '--by', 'ward'], /No argument has the attribute "ward". The attributes are: "District"/],
  [['survey.csv', '--dataset', 'sample'], /"sample" exists already/],
  [['survey.csv', '--key-points', 'two.csv'], /no column holds key points/],
  [['survey.csv', '--out', 'two.csv/out'], /two.csv is a file/],
  [['matches.csv', '--out', '.'], /would overwrite matches.csv/],
  [['matches.csv'], /no row has an answer/],
])('analyze %j names its fault, and leaves no dataset', async (args, message) => {
  kpgraph.write('two.csv', toCsv([['Good', 'Bad'], ...TRAFFIC.map((text, index) => [text, LITTER[index]])]));
  kpgraph.write('matches.csv', 'comment,ward\nn/a,1\n,2\n');
  const before = await datasets();
  expect(await kpgraph.attempt(['analyze', ...args])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
  expect(await datasets()).toEqual(before);
});

test('discover, proposals and sample go from comments to corrected shares', async () => {
  const named = ['--dataset', 'steps'];
  await kpgraph.run('import', 'survey.csv', ...named, '--topic', QUESTION);
  const proposals = JSON.parse(
    (await kpgraph.run('discover', ...named, '--model', 'fast', '--max-key-points', '3', '--json')).stdout,
  );
  await kpgraph.run('proposals', 'reject', String(proposals[2].number), ...named);
  await kpgraph.run('proposals', 'accept', ...named);
  expect(await api.counts('steps')).toMatchObject({ keyPoints: 2 });

  await kpgraph.run('sample', 'draw', ...named, '--size', '50', '--out', 'sheets');
  expect(existsSync(kpgraph.path('sheets/coding_sheet_1.csv'))).toBe(true);
  expect((await kpgraph.attempt(['sample', 'sheet', ...named, '--out', 'sheets'])).stderr).toMatch(
    /may hold somebody's codes/,
  );
  const rows = table('sheets/coding_sheet_1.csv');
  const coded = rows.map((row) => [
    ...Object.values(row).slice(0, 5),
    ...(HOUSING.includes(row.comment) ? ['', 'x', ''] : ['x', '', '']),
  ]);
  await kpgraph.run('import', kpgraph.write('coded.csv', toCsv([Object.keys(rows[0]), ...coded])), ...named);
  const [{ keyPoints }] = JSON.parse(
    (await kpgraph.run('sample', 'shares', ...named, '--model', 'fast', '--json')).stdout,
  );
  expect(keyPoints.map(({ share }) => share)).toEqual([expect.closeTo(12 / 50, 12), 0]);
});
