import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execute, getNamedType, type GraphQLObjectType, isObjectType, isRequiredArgument, parse } from 'graphql';
import { readSettings } from '#built/cli/settings.js';
import { buildSchema } from '#built/resolvers/build-schema.js';
import { openApp } from '#built/services/app.js';
import { Reading } from '#built/services/graph/reading.js';
import { SeededRandom } from '../../src/domain/seeded-random.js';
import { useServer } from '../support/installation.js';
import { readMetrics } from '../support/read-metrics.js';
import { ARGUMENTS, KEY_POINTS, LABELED, LABELS, TOPIC } from '../support/small-dataset.js';

const { kpgraph, api } = useServer();
const schema = buildSchema();
const dataset = 'live';
const PROTOCOL = { minJudgments: 1, minSharedJudgments: 1, minPartners: 0, minAnnotatorKappa: -1 };

let app;
afterAll(() => app.close());
beforeAll(async () => {
  app = await openApp(readSettings(kpgraph.env));
  // PRO has published labels, and CON takes its labels from judgments.
  const files = { 'a.csv': ARGUMENTS, 'k.csv': KEY_POINTS, 'labels.csv': LABELS.replace('a4,access,1\n', '') };
  await api.import(dataset, files, { protocol: PROTOCOL });
  await api.mutate('updateDataset', { id: await idOf(''), defaultModel: 'tfidf' });
});

const inSide = (stance: string, selection: string) =>
  `topic(text: "${TOPIC}") { side(stance: ${stance}) { ${selection} } }`;

const PLACES = [
  ['Dataset', '%'],
  ['Topic', `topic(text: "${TOPIC}") { % }`],
  ['Annotator', 'annotator(key: "w0") { % }'],
  ['Argument', 'argument(key: "a1") { % }'],
  ['Argument', 'argument(key: "a4") { % }'],
  ['Judgment', 'argument(key: "a4") { judgments { nodes { % } } }'],
  ['KeyPoint', 'keyPoint(key: "access") { % }'],
  ...['PRO', 'CON'].flatMap((stance) => [
    ['Side', inSide(stance, '%')],
    ['Summary', inSide(stance, 'labeledSummary { % }')],
    ['SummaryEntry', inSide(stance, 'labeledSummary { entries { % } }')],
  ]),
];

function select(type: GraphQLObjectType, depth: number): string[] {
  return Object.values(type.getFields()).flatMap(({ name, type, args }) => {
    const inner = getNamedType(type);
    if (args.some(isRequiredArgument) || (depth < 2 && args.length > 0)) return [];
    if (!isObjectType(inner)) return name;
    return depth === 0 ? [] : `${name} { __typename ${select(inner, depth - 1).join(' ')} }`;
  });
}

/** One query for each field, so that no field's needs can hide another's. */
const PROBES = [
  ...PLACES.flatMap(([type, place]) =>
    select(schema.getType(type) as GraphQLObjectType, 2).map((field) => place.replace('%', field)),
  ),
  ...['category: UNLABELED', 'keyPointKey: "access"', 'split: "dev"', 'search: "reworded"'].map(
    (filter) => `arguments(filter: { ${filter} }) { nodes { key side { topic { split } } } }`,
  ),
];

const random = new SeededRandom(1);
const pick = <T>(items: T[]) => items[Math.floor(random.next() * items.length)];

async function idOf(field: string) {
  const found = await api.dataset(dataset, field ? `it: ${field} { id }` : 'id');
  return (found.it ?? found).id;
}

function judge(argumentKey: string, annotatorKey = pick(['w0', 'w1'])) {
  const keyPointKeys = pick(argumentKey === 'a4' ? [[], ['access']] : [[], ['air'], ['trade']]);
  const judgments = [{ annotatorKey, argumentKey, keyPointKeys }];
  return api.mutate('submitJudgments', { dataset, judgments, requestId: String(random.next()) });
}

const change = async (mutation: string, field: string, input: object) =>
  api.mutate(mutation, { id: await idOf(field), ...input });

test('after any write, every field answers as it does from an empty memory', async () => {
  const edits = random.sample([
    () => judge('a2', 'newcomer'),
    () => change('updateAnnotator', 'annotator(key: "w1")', { blocked: true }),
    () => change('updateDataset', '', { description: 'New', protocol: { labelSource: 'JUDGMENTS' } }),
    () => change('updateTopic', `topic(text: "${TOPIC}")`, { split: 'dev' }),
    () => change('updateArgument', 'argument(key: "a1")', { text: 'Reworded', oldVotes: 'DISCARD' }),
    () => api.mutate('drawSample', { dataset, name: 'drawn', size: 1 }),
  ]);
  const writes = [
    ...['w0', 'w1'].map((annotator) => () => judge('a1', annotator)),
    ...['a4', 'a2', 'a4', 'a1', 'a4'].map((argument) => () => judge(argument)),
    ...edits,
    () => judge('a4'),
  ];
  const queries = PROBES.map((probe) => `{ dataset(name: "${dataset}") { ${probe} } }`);
  const documents = queries.map((query) => parse(query));
  for (const write of writes) {
    await write();
    app.memory.clear();
    const contextValue = { caller: app.caller, reading: new Reading(app) };
    for (const [index, query] of queries.entries()) {
      const expected = await execute({ schema, document: documents[index], contextValue });
      expect([query, JSON.stringify((await api.request(query)).data)]).toEqual([query, JSON.stringify(expected.data)]);
    }
  }
  expect(queries.length).toBeGreaterThan(100);
});

test.each([
  ['topics { nodes { sides { arguments { totalCount } } } }', 1],
  [inSide('PRO', 'labeledSummary(protocol: { labelSource: PUBLISHED }) { entries { arguments { totalCount } } }'), 1],
  ['argument(key: "a2") { judgments { totalCount } }', 1],
  ['argument(key: "a4") { judgments { totalCount } }', 0],
  ['revision', 0],
])('across a judgment of a4, { %s } comes from the cache %i times', async (selection, times) => {
  const hits = async () => (await readMetrics(api)).kpgraph_cached_responses_total;
  await judge('a4', 'w0');
  // The first may have had to ask the database, and is then not kept.
  for (let round = 0; round < 2; round++) await api.dataset(dataset, selection);
  await judge('a4', 'w0');
  const before = await hits();
  await api.dataset(dataset, selection);
  expect((await hits()) - before).toBe(times);
});

test('a search that reads like a filter is not taken for that filter', async () => {
  await api.import('searched', LABELED);
  const attributes = [{ name: 'area', value: 'north' }];
  const { argument } = await api.dataset('searched', 'argument(key: "a1") { id }');
  await api.mutate('updateArgument', { id: argument.id, attributes });
  const count = async (narrowing: string, search: string) => {
    const list = `arguments(search: ${JSON.stringify(search)}) { totalCount }`;
    const { topic } = await api.dataset(
      'searched',
      inSide('PRO', `labeledSummary${narrowing} { entries { ${list} } }`),
    );
    return topic.side.labeledSummary.entries.reduce((sum, entry) => sum + entry.arguments.totalCount, 0);
  };
  expect(await count('', `${JSON.stringify(attributes)}:`)).toBe(0);
  expect(await count('(attributes: [{ name: "area", value: "north" }])', '')).toBe(1);
});
