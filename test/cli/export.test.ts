import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { readCsv } from '../support/read-csv.js';
import { LABELED, NOTHING, TEXTS, TOPIC } from '../support/small-dataset.js';

const { kpgraph, api } = useServer();
const exportAs = (dataset: string, format: string, out: string, ...options: string[]) =>
  kpgraph.run('export', '--dataset', dataset, '--format', format, '--out', out, ...options);
const read = (name: string) => readFileSync(kpgraph.path(name), 'utf8');

test('awkward texts and attributes round-trip, and none would run as a formula', async () => {
  const texts = ['=HYPERLINK("x")', '+1 for this', '-5 degrees', '@home', "'quoted", 'two\nlines, "quotes"; 😀'];
  await api.mutate('createDataset', { name: 'awkward' });
  await api.mutate('createTopic', { dataset: 'awkward', text: '=T', split: 'fold 1/2' });
  await api.mutate('createKeyPoint', { dataset: 'awkward', topic: '=T', key: '=k', text: '=1+1' });
  const rows = texts.map((text, index) => ({
    topic: '=T',
    key: text,
    text,
    quality: -index,
    attributes: [
      { name: 'label', value: text },
      { name: '=name', value: '007' },
    ],
  }));
  await api.mutate('addArguments', { dataset: 'awkward', arguments: rows });
  await exportAs('awkward', 'argkp', 'awkward');
  await exportAs('awkward', 'pairs', 'awkward.csv');
  const cells = readCsv(
    kpgraph.path('awkward/arguments.csv'),
    kpgraph.path('awkward/key_points.csv'),
    kpgraph.path('awkward.csv'),
  ).flatMap((row) => Object.entries(row).flat());
  expect(cells.filter((cell) => /^[=+@-]/.test(cell) && !/^-\d$/.test(cell))).toEqual([]);

  await kpgraph.import('awkward', '--dataset', 'awkward copy');
  const everything =
    'arguments { nodes { key text quality attributes { name value } side { stance topic { text split } keyPoints { key text } } } }';
  expect(await api.dataset('awkward copy', everything)).toEqual(await api.dataset('awkward', everything));
});

test('pairs lists every pair with its label, votes and scores, and reads back', async () => {
  await exportAs('sample', 'pairs', 'pairs.csv', '--model', 'tfidf');
  const rows = readCsv(kpgraph.path('pairs.csv'));
  expect(rows).toHaveLength(23 * 5 * 3 + 22 * 4 + 51 * 6);
  const { argument } = await api.dataset(
    'sample',
    'argument(key: "arg_0_1") { label { category pairs { keyPoint { key } label votes } } matches(matcher: { model: "tfidf" }) { keyPoint { key } score } }',
  );
  expect(rows.filter(({ arg_id }) => arg_id === 'arg_0_1')).toMatchObject(
    argument.label.pairs.map(({ keyPoint: { key }, label, votes }) => ({
      key_point_id: key,
      label: { MATCH: '1', NO_MATCH: '0', UNDECIDED: '' }[label],
      votes: String(votes),
      category: argument.label.category,
      score_tfidf: String(argument.matches.find(({ keyPoint }) => keyPoint.key === key).score),
    })),
  );
  expect((await kpgraph.import('pairs.csv', '--dataset', 'from pairs')).added).toMatchObject({
    arguments: 142,
    keyPoints: 25,
    publishedLabels: 301 + 82 + 318,
  });
});

test('the ArgKP export can leave out rare key points', async () => {
  await api.import('rare', { ...LABELED, 'labels.csv': `${LABELED['labels.csv'].replace('a3,air,0', 'a3,air,1')}` });
  await exportAs('rare', 'argkp', 'rare', '--min-matches', '2');
  expect(readCsv(kpgraph.path('rare/key_points.csv')).map((row) => row.key_point_id)).toEqual(['air']);
  expect(read('rare/labels.csv')).toBe('arg_id,key_point_id,label\na1,air,1\na2,air,0\na3,air,1\n');
});

test('judgments export without loss: history, offers, marks and withdrawn ticks', async () => {
  await api.import('history', {
    ...TEXTS,
    'judgments.csv':
      'arg_id,annotator,answer,stance_answer,status\na1,w1,air,pro,\na1,w2,air|None,con,\na2,w1,trade,,rejected\na2,w2,,,test\n',
  });
  await api.mutate('createKeyPoint', {
    dataset: 'history',
    topic: TOPIC,
    stance: 'PRO',
    key: 'None',
    text: 'Called None',
  });
  for (const keyPointKeys of [['None'], ['trade'], ['None']]) {
    await api.mutate('submitJudgments', {
      dataset: 'history',
      judgments: [{ annotatorKey: 'w1', argumentKey: 'a1', keyPointKeys, offeredKeyPointKeys: ['trade', 'None'] }],
    });
  }
  await api.mutate('deleteKeyPoint', {
    id: (await api.dataset('history', 'keyPoint(key: "air") { id }')).keyPoint.id,
    confirm: true,
  });
  await exportAs('history', 'judgments', 'history/');
  await kpgraph.import('history', '--dataset', 'history copy');
  await exportAs('history copy', 'judgments', 'history-copy.csv');

  const fields =
    'annotator { key } argument { key } keyPoints { key } offeredKeyPoints { key } none stanceAnswer mark answeredAt exclusion';
  const everything = `counts { judgments } judgments { nodes { ${fields} history { ${fields} } } }`;
  expect(await api.dataset('history copy', everything)).toEqual(await api.dataset('history', everything));
  expect(read('history-copy.csv').split('\n').sort()).toEqual(read('history/judgments.csv').split('\n').sort());
  expect((await kpgraph.import('history', '--dataset', 'history')).added).toEqual(NOTHING);
});

test('pseudonyms leave no worker id in any file, and the same figures follow', async () => {
  await exportAs('sample', 'judgments', 'published/', '--pseudonyms');
  for (const name of readdirSync(kpgraph.path('published')))
    expect(read(`published/${name}`)).not.toMatch(/simulated-\d/);
  expect(read('published/DATA_CARD.md')).toMatch(
    /906 judgments, 720 are valid.*ANNOTATOR_KAPPA \| 81 \| 1.*Fleiss' κ \| 0\.613/s,
  );
  await kpgraph.import('published', '--dataset', 'published');
  const figures = 'categories { count } agreement { fleissKappa { value } meanAnnotatorKappa { value } }';
  expect(await api.dataset('published', figures)).toEqual(await api.dataset('sample', figures));
});

test('tasks lists what still needs judgments, without the stance', async () => {
  await exportAs('sample', 'tasks', 'tasks.csv');
  const rows = readCsv(kpgraph.path('tasks.csv'));
  expect(rows.map(({ arg_id }) => arg_id)).toEqual(['arg_0_17', 'arg_1_30']);
  const { argument } = await api.dataset(
    'sample',
    'argument(key: "arg_0_17") { label { validJudgments } side { keyPoints { key text } } }',
  );
  expect(rows[0]).toMatchObject({
    judgments_needed: String(8 - argument.label.validJudgments),
    key_point_id_1: argument.side.keyPoints[0].key,
    key_point_1: argument.side.keyPoints[0].text,
  });
  expect(Object.keys(rows[0])).not.toContain('stance');
});

test('predictions and summaries hold what the API gives', async () => {
  await exportAs('sample', 'predictions', 'predictions.json', '--model', 'tfidf');
  await exportAs('sample', 'summary', 'summary.csv');
  const { argument, summaryRows } = await api.dataset(
    'sample',
    'argument(key: "arg_1_2") { matches(matcher: { model: "tfidf" }) { keyPoint { key } score } } summaryRows { keyPointKey count }',
  );
  expect(JSON.parse(read('predictions.json')).arg_1_2).toEqual(
    Object.fromEntries(argument.matches.map(({ keyPoint, score }) => [keyPoint.key, score])),
  );
  expect(
    readCsv(kpgraph.path('summary.csv')).map((row) => ({ keyPointKey: row.key_point_id, count: Number(row.count) })),
  ).toEqual(summaryRows);
});

test("an attribute never takes a column's name, and files of an earlier export are not left among new ones", async () => {
  await api.import('clash', LABELED, { set: [{ name: 'category', value: 'mine' }] });
  await exportAs('clash', 'pairs', 'clash.csv');
  expect(readCsv(kpgraph.path('clash.csv'))[0]).toMatchObject({ category: 'SINGLE', 'attribute:category': 'mine' });
  kpgraph.write('clash/labels_dev.csv', 'arg_id,key_point_id,label\n');
  await expect(exportAs('clash', 'argkp', 'clash')).rejects.toThrow(/holds labels_dev\.csv/);
});
