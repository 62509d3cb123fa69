import { expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { LABELED, TEXTS, TOPIC } from '../support/small-dataset.js';

const { kpgraph, api } = useServer({ KPGRAPH_LOG_SQL: '1' });
const matches = async (name: string, key: string, matcher: string) =>
  (
    await api.dataset(
      name,
      `argument(key: "${key}") { matches(matcher: ${matcher}) { keyPoint { key } score selected } }`,
    )
  ).argument.matches;
const MINILM = '{ model: "minilm" }';

test('minilm matches by meaning, alike for stored and given texts', async () => {
  await api.import('meaning', TEXTS);
  const stored = await matches('meaning', 'a1', MINILM);
  expect(stored.map(({ keyPoint }) => keyPoint.key)).toEqual(['air', 'trade']);
  expect((await matches('meaning', 'a2', MINILM))[0].keyPoint.key).toBe('trade');
  const { match } = await api.query(
    `{ match(arguments: ["Children could play without breathing exhaust fumes"], keyPoints: ["Shops would gain trade", "The air would be cleaner"], matcher: ${MINILM}) { keyPoints { index score } } }`,
  );
  expect(match[0].keyPoints).toEqual([
    { index: 1, score: stored[0].score },
    { index: 0, score: stored[1].score },
  ]);
});

test.each([
  ['THRESHOLD', 'threshold: 0.3', (scores, rank) => scores[rank] >= 0.3],
  ['BEST_MATCH', '', (scores, rank) => rank === 0],
  ['BEST_MATCH_THRESHOLD', 'threshold: 0.45', (scores, rank) => rank === 0 && scores[0] >= 0.45],
  [
    'DUAL_THRESHOLD',
    'threshold: 0.3, upperThreshold: 0.5',
    (scores, rank) => scores[rank] >= 0.3 && (rank === 0 || (rank === 1 && scores[0] >= 0.5)),
  ],
])('under %s, matches, summaries and filters all follow the scores', async (policy, thresholds, isSelected) => {
  const matcher = `matcher: { model: "minilm", policy: ${policy}, ${thresholds} }`;
  const { keyPoint } = await api.dataset(
    'sample',
    `keyPoint(key: "kp_0_0") { side {
      arguments { nodes { key matches(${matcher}) { keyPoint { key } score selected } } }
      filtered: arguments(filter: { keyPointKey: "kp_0_0", ${matcher} }) { nodes { key } }
      predictedSummary(${matcher}) { argumentCount unmatched { totalCount } entries { keyPoint { key } count arguments(first: 50) { nodes { key } } } }
    } }`,
  );
  const {
    arguments: { nodes },
    predictedSummary: summary,
    filtered,
  } = keyPoint.side;
  for (const node of nodes) {
    const scores = node.matches.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(node.matches.map(({ selected }) => selected)).toEqual(scores.map((_, rank) => isSelected(scores, rank)));
  }
  const pick = (node, key) => node.matches.find((match) => match.keyPoint.key === key);
  for (const {
    keyPoint: { key },
    count,
    arguments: behind,
  } of summary.entries) {
    const chosen = nodes.filter((node) => pick(node, key).selected);
    expect(count).toBe(chosen.length);
    expect(behind.nodes).toEqual(
      chosen.toSorted((a, b) => pick(b, key).score - pick(a, key).score).map(({ key }) => ({ key })),
    );
    if (key === 'kp_0_0') expect(filtered.nodes).toEqual(chosen.map(({ key }) => ({ key })));
  }
  expect(summary).toMatchObject({
    argumentCount: 23,
    unmatched: { totalCount: nodes.filter((node) => !node.matches[0].selected).length },
  });
});

test.each(['minilm', 'tfidf'])(
  'after an edit, %s scores the new texts, in this process and in another',
  async (model) => {
    const matcher = `{ model: "${model}" }`;
    await api.import(model, TEXTS);
    const before = await matches(model, 'a3', matcher);
    const { argument, keyPoint } = await api.dataset(model, 'argument(key: "a3") { id } keyPoint(key: "air") { id }');
    await api.mutate('updateArgument', { id: argument.id, text: 'Shops would gain trade' });
    expect(before[0].score).toBeLessThan(0.5);
    expect((await matches(model, 'a3', matcher))[0]).toMatchObject({
      keyPoint: { key: 'trade' },
      score: expect.closeTo(1, 5),
    });

    await api.mutate('updateKeyPoint', { id: keyPoint.id, text: 'shops would gain trade' });
    const { stdout } = await kpgraph.attempt(['query'], {
      input: `{ dataset(name: "${model}") { argument(key: "a3") { matches(matcher: ${matcher}) { score } } } }`,
    });
    expect(JSON.parse(stdout).data.dataset.argument.matches).toEqual(
      [1, 1].map((score) => ({ score: expect.closeTo(score, 5) })),
    );
  },
);

test('requests that want one side at once score it once', async () => {
  await api.import('once', { ...TEXTS, 'arguments.csv': TEXTS['arguments.csv'].replace('Children', 'Toddlers') });
  const start = api.output.stderr.length;
  const results = await Promise.all(Array.from({ length: 12 }, () => matches('once', 'a1', MINILM)));
  expect(results).toEqual(Array(12).fill(results[0]));
  await api.counts('once');
  expect(api.output.stderr.slice(start).match(/INSERT INTO score/g)).toHaveLength(1);
});

test('flat rows show which sides are not scored yet, until kpgraph score has run', async () => {
  await api.import('rows', { ...LABELED, 'more.csv': 'arg_id,argument,topic,stance\nb1,Lonely,Other topic,1\n' });
  const rows = async (args: string) =>
    (await api.dataset('rows', `summaryRows${args} { keyPointKey count base status }`)).summaryRows.map((row) =>
      Object.values(row).join(' '),
    );
  const tfidf = '(matcher: { model: "tfidf", policy: BEST_MATCH })';
  expect(await rows('')).toEqual(['air 1 3 READY', 'trade 1 3 READY', 'access 1 1 READY', '   NO_KEY_POINTS']);
  await matches('rows', 'a4', '{ model: "tfidf" }');
  expect(await rows(tfidf)).toEqual(['air   NOT_SCORED', 'trade   NOT_SCORED', 'access 1 1 READY', '   NO_KEY_POINTS']);
  await kpgraph.run('score', '--dataset', 'rows', '--model', 'tfidf');
  expect(await rows(tfidf)).toEqual(['air 3 3 READY', 'trade 0 3 READY', 'access 1 1 READY', '   NO_KEY_POINTS']);

  await api.mutate('createArgument', { dataset: 'rows', topic: TOPIC, stance: 'CON', text: 'Nowhere to park' });
  expect((await rows(tfidf)).slice(0, 3)).toEqual(['air 3 3 READY', 'trade 0 3 READY', 'access   NOT_SCORED']);
});

test('without the model, its fields say so and everything else works', async () => {
  const offline = await kpgraph.serve({ KPGRAPH_MODELS: kpgraph.path('no-models') });
  await api.import('offline', {
    ...LABELED,
    'arguments.csv': LABELED['arguments.csv'].replace('Children', 'Grandparents'),
  });
  expect(await offline.refusal('offline', `argument(key: "a1") { matches(matcher: ${MINILM}) { score } }`)).toMatch(
    /^MODEL_UNAVAILABLE.*KPGRAPH_MODELS/s,
  );
  const { summaryRows, argument } = await offline.dataset(
    'offline',
    `summaryRows(matcher: ${MINILM}, scoreMissing: true) { status } argument(key: "a1") { label { category } matches(matcher: { model: "tfidf" }) { score } }`,
  );
  expect(summaryRows[0].status).toBe('MODEL_UNAVAILABLE');
  expect([argument.label.category, argument.matches.length]).toEqual(['SINGLE', 2]);
});

test('match takes empty lists, and refuses what it cannot score', async () => {
  const match = (args: string) => api.request(`{ match(${args}) { argument keyPoints { text } } }`);
  expect((await match(`arguments: [], keyPoints: ["a"], matcher: ${MINILM}`)).data.match).toEqual([]);
  expect((await match(`arguments: ["a"], keyPoints: [], matcher: ${MINILM}`)).data.match).toEqual([
    { argument: 'a', keyPoints: [] },
  ]);
  expect((await match('arguments: [" "], keyPoints: ["a"]')).errors[0].message).toBe('arguments[0] is blank.');
  expect(
    (await match(`arguments: ["a"], keyPoints: ${JSON.stringify(Array(201).fill('k'))}`)).errors[0].extensions.code,
  ).toBe('LIMIT_EXCEEDED');
  expect((await match('arguments: ["a"], keyPoints: ["a"], matcher: { model: "gpt" }')).errors[0].message).toMatch(
    /no model named "gpt".*tfidf/,
  );
});

test('an English model finds no match in a script that it cannot read', async () => {
  const query =
    'query ($a: [String!]!, $k: [String!]!) { match(arguments: $a, keyPoints: $k, matcher: { model: "fast" }) { keyPoints { index selected } } }';
  const { match } = await api.query(query, {
    a: ['รถเมล์แพงเกินไป', '😀', 'The café’s bus fares are too high 😀'],
    k: ['แมวชอบกินปลา', 'Bus fares are too high'],
  });
  expect(match.map(({ keyPoints }) => keyPoints.filter(({ selected }) => selected).map(({ index }) => index))).toEqual([
    [],
    [],
    [1],
  ]);
});
