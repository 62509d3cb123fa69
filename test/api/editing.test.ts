import { expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { LABELED, NOTHING, TOPIC } from '../support/small-dataset.js';

const { api } = useServer();
const codes = ({ userErrors }) => userErrors.map(({ code }) => code);
const idOf = async (name: string, field: string) => (await api.dataset(name, `it: ${field} { id }`)).it.id;
const categoryOf = async (name: string, key: string) =>
  (await api.dataset(name, `argument(key: "${key}") { label { category } }`)).argument.label.category;

test('a dataset is built, changed and deleted through mutations', async () => {
  const { dataset } = await api.mutate(
    'createDataset',
    { name: ' built ', protocol: { minJudgments: 3 } },
    'dataset { id name protocol { minJudgments matchShare } }',
  );
  expect(dataset).toMatchObject({ name: 'built', protocol: { minJudgments: 3, matchShare: 0.6 } });
  expect(codes(await api.attempt('createDataset', { name: 'built' }))).toEqual(['CONFLICT']);

  const { topic } = await api.mutate(
    'createTopic',
    { dataset: 'built', text: 'Cats', stances: ['CON', 'PRO'] },
    'topic { id sides { stance } }',
  );
  expect(topic.sides).toEqual([{ stance: 'PRO' }, { stance: 'CON' }]);
  expect(codes(await api.attempt('createTopic', { dataset: 'built', text: ' CATS' }))).toEqual(['CONFLICT']);

  await api.mutate('createKeyPoint', { dataset: 'built', topic: 'cats', stance: 'PRO', text: 'They purr' });
  const rows = [1, 2].map(() => ({
    topic: 'Cats',
    stance: 'PRO',
    text: 'Soft',
    attributes: [{ name: 'year', value: '2024' }],
  }));
  const added = await api.mutate('addArguments', { dataset: 'built', arguments: rows }, 'arguments { id key }');
  const { argument } = await api.mutate('createArgument', { dataset: 'built', ...rows[0] }, 'argument { key }');
  expect(new Set([...added.arguments, argument].map(({ key }) => key)).size).toBe(3);

  const edit = { id: added.arguments[0].id, text: 'Loud', stance: 'CON', quality: 0.25 };
  expect(
    (await api.mutate('updateArgument', edit, 'argument { id text quality side { stance } attributes { value } }'))
      .argument,
  ).toEqual({
    id: edit.id,
    text: 'Loud',
    quality: 0.25,
    side: { stance: 'CON' },
    attributes: [{ value: '2024' }],
  });
  expect(
    (await api.mutate('updateArgument', { id: edit.id, quality: null }, 'argument { text quality }')).argument,
  ).toEqual({ text: 'Loud', quality: null });
  expect(
    (
      await api.mutate(
        'updateTopic',
        { id: topic.id, text: 'Dogs', split: 'dev' },
        'topic { text split sides { arguments { totalCount } } }',
      )
    ).topic,
  ).toEqual({
    text: 'Dogs',
    split: 'dev',
    sides: [{ arguments: { totalCount: 2 } }, { arguments: { totalCount: 1 } }],
  });

  expect(codes(await api.attempt('updateDataset', { id: dataset.id, name: 'sample' }))).toEqual(['CONFLICT']);
  await api.mutate('updateDataset', { id: dataset.id, name: 'renamed' });
  expect(await api.counts('built')).toBeUndefined();
  expect(await api.counts('renamed')).toEqual({ ...NOTHING, topics: 1, keyPoints: 1, arguments: 3 });
  await api.mutate('deleteTopic', { id: topic.id });
  expect(await api.counts('renamed')).toEqual(NOTHING);
  expect((await api.mutate('deleteDataset', { id: dataset.id }, 'deletedId')).deletedId).toBe(dataset.id);
  expect(codes(await api.attempt('deleteDataset', { id: dataset.id }))).toEqual(['NOT_FOUND']);
});

test('a bulk add reports every bad row by its path, and adds none', async () => {
  await api.import('bulk', LABELED);
  const row = { topic: TOPIC, stance: 'PRO' };
  const rows = [
    { ...row, text: 'Fine' },
    { ...row, text: ' ' },
    { ...row, key: 'a1', text: 'Other' },
    { ...row, text: 'a\0b' },
    { ...row, text: 'x'.repeat(20_001) },
    { ...row, text: 'Light', weight: -1 },
  ];
  const { userErrors } = await api.attempt('addArguments', { dataset: 'bulk', arguments: rows });
  expect(userErrors.map(({ code, path }) => `${code} ${path.join('.')}`)).toEqual([
    'BAD_USER_INPUT arguments.1.text',
    'CONFLICT arguments.2.key',
    'BAD_USER_INPUT arguments.3.text',
    'LIMIT_EXCEEDED arguments.4.text',
    'BAD_USER_INPUT arguments.5.weight',
  ]);
  expect((await api.counts('bulk')).arguments).toBe(4);
});

test.each([
  ['deleteArgument', 'argument(key: "a1")', 4],
  ['deleteKeyPoint', 'keyPoint(key: "air")', 3],
  ['deleteTopic', `topic(text: "${TOPIC}")`, 0],
  ['deleteDataset', null, undefined],
])('%s needs confirmation where there are labels', async (mutation, field, labelsLeft) => {
  await api.import(mutation, LABELED);
  const id = field ? await idOf(mutation, field) : (await api.dataset(mutation, 'id')).id;
  expect((await api.attempt(mutation, { id })).userErrors).toEqual([
    { code: 'CONFIRMATION_REQUIRED', path: ['confirm'], message: expect.stringMatching(/\d published labels/) },
  ]);
  expect((await api.counts(mutation)).publishedLabels).toBe(6);
  await api.mutate(mutation, { id, confirm: true });
  expect((await api.counts(mutation))?.publishedLabels).toBe(labelsLeft);
});

test('rewording a labelled text needs a choice about its labels', async () => {
  await api.import('reworded', LABELED);
  const id = await idOf('reworded', 'argument(key: "a1")');
  expect(codes(await api.attempt('updateArgument', { id, text: 'Kids breathe easier' }))).toEqual([
    'CONFIRMATION_REQUIRED',
  ]);
  expect(codes(await api.attempt('updateArgument', { id, stance: 'CON', oldVotes: 'KEEP' }))).toEqual([
    'CONFIRMATION_REQUIRED',
  ]);
  await api.mutate('updateArgument', { id, text: 'Kids breathe easier', oldVotes: 'KEEP' });
  expect(await categoryOf('reworded', 'a1')).toBe('SINGLE');
  await api.mutate('updateArgument', { id, text: 'Something else', oldVotes: 'DISCARD' });
  expect(await categoryOf('reworded', 'a1')).toBe('UNLABELED');
  expect((await api.counts('reworded')).publishedLabels).toBe(4);
});

test('an id of the wrong type is named as such', async () => {
  const { userErrors } = await api.attempt('deleteArgument', { id: await idOf('sample', 'keyPoint(key: "kp_0_0")') });
  expect(userErrors[0].message).toMatch(/must be of type Argument.*KeyPoint/);
});

test('each mutation of one request sees the one before it', async () => {
  const add = (alias: string) =>
    `${alias}: createArgument(input: { dataset: "serial", topic: "T", text: "${alias}" }) { argument { side { arguments { totalCount } } } }`;
  const { one, two } = await api.query(
    `mutation { createDataset(input: { name: "serial" }) { dataset { counts { arguments } } } ${add('one')} ${add('two')} }`,
  );
  expect([one, two].map(({ argument }) => argument.side.arguments.totalCount)).toEqual([1, 2]);
});
