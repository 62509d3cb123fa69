import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { inRepository, useServer } from '../support/installation.js';
import { LABELED } from '../support/small-dataset.js';

const { kpgraph, api } = useServer();
const model = async (name: string, fields: string) =>
  (await api.query(`{ models { name ${fields} } }`)).models.find((one) => one.name === name);
const scores = async (name: string) =>
  (await api.dataset('sample', `argument(key: "arg_0_0") { matches(matcher: { model: "${name}" }) { score } }`))
    .argument.matches;
const SURVEY = 'What would most improve your neighbourhood?';

test('split assigns seeded splits, and writes folds without touching them', async () => {
  const splits = async () =>
    (await api.dataset('sample', 'topics { nodes { split } }')).topics.nodes.map(({ split }) => split);
  await kpgraph.run('split', '--dataset', 'sample', '--folds', '3', '--out', 'folds.json');
  expect(JSON.parse(readFileSync(kpgraph.path('folds.json'), 'utf8'))).toHaveLength(3);
  expect(await splits()).toEqual([null, null, null]);
  await kpgraph.run('split', '--dataset', 'sample', '--seed', '5');
  expect((await splits()).sort()).toEqual(['dev', 'test', 'train']);
});

test('a trained model is saved for every process, knows its topics, and travels as a file', async () => {
  await kpgraph.run(
    'train',
    '--dataset',
    'sample',
    '--name',
    'mine',
    '--preset',
    'tfidf',
    '--folds',
    'folds.json',
    '--out',
    'mine.safetensors',
  );
  const { topics } = await api.dataset('sample', 'topics(split: "dev") { nodes { text } }');
  const mine = await model(
    'mine',
    'origin training { preset devTopics } crossValidation { results { all { f1 } } folds { results { all { f1 } } } }',
  );
  expect(mine).toMatchObject({ origin: 'TRAINED', training: { preset: 'tfidf', devTopics: [topics.nodes[0].text] } });
  const { results, folds } = mine.crossValidation;
  expect(results.all.f1).toBeCloseTo(folds.reduce((sum, fold) => sum + fold.results.all.f1, 0) / 3, 12);
  expect(
    (await kpgraph.run('evaluate', '--dataset', 'sample', '--preset', 'tfidf', '--folds', 'folds.json')).stdout,
  ).toMatch(new RegExp(`chosen on dev.*${results.all.f1.toFixed(3)}`));
  expect(
    (await kpgraph.attempt(['evaluate', '--dataset', 'sample', '--model', 'mine', '--split', 'dev'])).stderr,
  ).toContain(`recorded cross-validation, with F1 ${results.all.f1.toFixed(3)}`);

  await kpgraph.run('models', 'export', 'mine', '--out', 'exported.safetensors');
  expect(
    readFileSync(kpgraph.path('exported.safetensors')).equals(readFileSync(kpgraph.path('mine.safetensors'))),
  ).toBe(true);
  await kpgraph.run('models', 'add', 'exported.safetensors', '--name', 'theirs');
  expect(await scores('theirs')).toEqual(await scores('mine'));
  await kpgraph.run('models', 'delete', 'theirs');
  expect(await model('theirs', '')).toBeUndefined();
});

test('training under a name again never serves the old scores', async () => {
  const before = await scores('mine');
  await kpgraph.run('train', '--dataset', 'sample', '--name', 'mine', '--preset', 'random');
  expect(await scores('mine')).not.toEqual(before);
});

test('a shipped model is refitted on one topic', async () => {
  await api.importFolder('one', inRepository('sample'));
  await kpgraph.run(
    'train',
    '--dataset',
    'one',
    '--name',
    'refit',
    '--refit',
    'fast',
    '--protocol',
    'labelSource=published',
  );
  expect(await model('refit', 'training { devTopics } fittedTopics')).toMatchObject({
    training: { devTopics: [SURVEY] },
    fittedTopics: { length: 29 },
  });
  const onSurvey = (name: string) =>
    api.dataset(
      'one',
      `topic(text: "${SURVEY}") { side(stance: NONE) { arguments(first: 3) { nodes { matches(matcher: { model: "${name}" }) { score } } } } }`,
    );
  expect(await onSurvey('refit')).not.toEqual(await onSurvey('fast'));
  // The survey has no stance, so it says nothing of sides that have one.
  expect(await scores('refit')).toEqual(await scores('fast'));
});

test('evaluate prints tables, with a paired test and the worst errors', async () => {
  const { stdout } = await kpgraph.run(
    'evaluate',
    '--dataset',
    'sample',
    '--model',
    'tfidf',
    '--model',
    'minilm',
    '--tune',
    '--by-topic',
    '--errors',
    '1',
  );
  expect(stdout).toMatch(
    /^2 topics of sample at revision \d+, leaving out 1.*tuned on the dev split.*Strict mAP.*Single: Acc.*tfidf - minilm.*Topic.*FALSE_MATCH/s,
  );
});

test.each([
  [['--preset', 'tfidf'], /Too few labels.*at least 20/],
  [['--preset', 'fast'], /Too few labels.*--refit/],
  [['--preset', 'huge'], /no preset "huge"/],
  [['--refit', 'tfidf'], /not a trained model/],
  [['--name', 'minilm'], /built-in model/],
])('train %j is refused with its cause', async (options, cause) => {
  await api.import('few', LABELED);
  expect(await kpgraph.attempt(['train', '--dataset', 'few', '--name', 'few', ...options])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(cause),
  });
});
