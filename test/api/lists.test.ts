import { expect, test } from '@jest/globals';
import { inRepository, useServer } from '../support/installation.js';
import { readCsv } from '../support/read-csv.js';
import { LABELED, TOPIC } from '../support/small-dataset.js';

const { api } = useServer();
const sample = readCsv(inRepository('sample/arguments.csv'));
const keysOf = (rows) => rows.map((row) => row.arg_id);

/** Every node of a connection, fetched page by page. */
async function walk(field: string, args: string, selection = 'key', size = 17) {
  const nodes = [];
  for (let after = null, more = true; more;) {
    const { page } = await api.dataset(
      'sample',
      `page: ${field}(first: ${size}, after: ${JSON.stringify(after)}, ${args}) { totalCount nodes { ${selection} } pageInfo { hasNextPage hasPreviousPage endCursor } }`,
    );
    expect(page.pageInfo.hasPreviousPage).toBe(nodes.length > 0);
    nodes.push(...page.nodes);
    [after, more] = [page.pageInfo.endCursor, page.pageInfo.hasNextPage];
    expect(more).toBe(nodes.length < page.totalCount);
  }
  return nodes;
}
const walkKeys = async (args: string) => (await walk('arguments', args)).map(({ key }) => key);

test('arguments come in each order, whole, over pages', async () => {
  const rated = sample.filter(({ quality }) => quality !== '');
  const unrated = sample.filter(({ quality }) => quality === '');
  const byQuality = rated.toSorted((a, b) => Number(a.quality) - Number(b.quality));
  const lower = (row) => row.argument.toLowerCase();
  expect(await walkKeys('')).toEqual(keysOf(sample));
  expect(await walkKeys('orderBy: { field: QUALITY }')).toEqual(keysOf([...byQuality, ...unrated]));
  expect(await walkKeys('orderBy: { field: QUALITY, direction: DESC }')).toEqual(
    keysOf([...byQuality.toReversed(), ...unrated.toReversed()]),
  );
  expect(await walkKeys('orderBy: { field: TEXT }')).toEqual(
    keysOf(sample.toSorted((a, b) => Number(lower(a) > lower(b)) - Number(lower(a) < lower(b)))),
  );
  expect(await walkKeys('orderBy: { field: KEY, direction: DESC }')).toEqual(
    keysOf(sample)
      .sort(new Intl.Collator('en', { numeric: true }).compare)
      .reverse(),
  );
});

test.each([
  ['{ search: "  THE   bus" }', (row) => /the bus/i.test(row.argument)],
  ['{ stance: CON }', (row) => row.stance === '-1'],
  [
    '{ attributes: [{ name: "district", value: "Riverside" }, { name: "year", value: "2025" }] }',
    (row) => row.district === 'Riverside' && row.year === '2025',
  ],
  [
    '{ attributes: [{ name: "district", value: "Riverside" }, { name: "district", value: "" }] }',
    (row) => ['Riverside', ''].includes(row.district),
  ],
  [
    '{ keyPointKey: "kp_2_1" }',
    (row) =>
      readCsv(inRepository('sample/labels.csv')).some(
        (label) => label.arg_id === row.arg_id && label.key_point_id === 'kp_2_1' && label.label === '1',
      ),
  ],
])('the filter %s', async (filter, holds) => {
  expect(sample.filter(holds).length).toBeGreaterThan(0);
  expect(await walkKeys(`filter: ${filter}`)).toEqual(keysOf(sample.filter(holds)));
});

test('no character is special in a search', async () => {
  expect(await walkKeys('filter: { search: "_" }')).toEqual([]);
  expect(await walkKeys('filter: { search: ".*" }')).toEqual([]);
});

test('a category filter follows its protocol', async () => {
  expect(await walkKeys('filter: { category: AMBIGUOUS }')).toHaveLength(6);
  expect(await walkKeys('filter: { category: AMBIGUOUS, protocol: { minJudgments: 99 } }')).toEqual([]);
});

test("judgments and annotators' pairs page without gaps or repeats", async () => {
  expect(new Set((await walk('judgments', '', 'id', 200)).map(({ id }) => id)).size).toBe(906);
  expect(await walk('judgments', 'filter: { valid: true }', 'exclusion', 200)).toEqual(
    Array(720).fill({ exclusion: null }),
  );
  expect(
    new Set((await walk('annotatorPairs', '', 'first { key } second { key }')).map((pair) => JSON.stringify(pair)))
      .size,
  ).toBe(55);
  const { annotator } = await api.dataset(
    'sample',
    'annotator(key: "simulated-04") { judgments(first: 1000) { nodes { annotator { key } } } }',
  );
  const own = readCsv(inRepository('sample/judgments.csv')).filter((row) => row.annotator === 'simulated-04');
  expect(annotator.judgments.nodes).toEqual(own.map(() => ({ annotator: { key: 'simulated-04' } })));
});

test('a cursor survives the deletion of its own item, and additions', async () => {
  await api.import('moving', LABELED);
  const { page } = await api.dataset('moving', 'page: arguments(first: 2) { edges { cursor node { id } } }');
  for (const { node } of page.edges) await api.mutate('deleteArgument', { id: node.id, confirm: true });
  await api.mutate('createArgument', { dataset: 'moving', topic: TOPIC, stance: 'PRO', key: 'a5', text: 'Less noise' });
  const { rest } = await api.dataset('moving', `rest: arguments(after: "${page.edges[1].cursor}") { nodes { key } }`);
  expect(rest.nodes.map(({ key }) => key)).toEqual(['a3', 'a4', 'a5']);
});

test('bad pages and filters are refused, not trimmed or ignored', async () => {
  const { page } = await api.dataset('sample', 'page: arguments(first: 1) { pageInfo { endCursor } }');
  const refusal = (args: string) => api.refusal('sample', `arguments(${args}) { totalCount }`);
  expect(await refusal('first: 1001')).toMatch(/^LIMIT_EXCEEDED.*1000/);
  expect(await refusal('first: -1')).toMatch(/^BAD_USER_INPUT/);
  expect(await refusal('after: "nonsense"')).toMatch(/^BAD_USER_INPUT.*cursor/);
  expect(await refusal(`after: "${page.pageInfo.endCursor}", orderBy: { field: TEXT }`)).toMatch(
    /^BAD_USER_INPUT.*same order/,
  );
  expect(await refusal('filter: { keyPointKey: "nope" }')).toMatch(/^NOT_FOUND/);
  expect(await refusal('filter: { protocol: { matchShare: 60 } }')).toMatch(
    /^BAD_USER_INPUT: matchShare must be from 0 to 1/,
  );
});

test('node finds every kind of object by its id, and nothing by another', async () => {
  const found = await api.dataset(
    'sample',
    'id argument(key: "arg_0_3") { id side { id topic { id } keyPoints { id } } judgments { nodes { id annotator { id } } } }',
  );
  const { side, judgments } = found.argument;
  const ids = {
    Dataset: found,
    Argument: found.argument,
    Side: side,
    Topic: side.topic,
    KeyPoint: side.keyPoints[1],
    Judgment: judgments.nodes[1],
    Annotator: judgments.nodes[1].annotator,
  };
  const node = async (id: string) =>
    (await api.query('query ($id: ID!) { node(id: $id) { __typename id } }', { id })).node;
  for (const [__typename, { id }] of Object.entries(ids)) expect(await node(id)).toEqual({ __typename, id });
  for (const text of ['Argument:1:999999', 'Dataset:99999999999', 'constructor:1', 'Topic:1', '']) {
    expect(await node(Buffer.from(text).toString('base64url'))).toBeNull();
  }
});
