import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { inRepository, useServer } from '../support/installation.js';
import { nearly, referenceFigures } from '../support/reference-figures.js';
import { TEXTS } from '../support/small-dataset.js';

const { api } = useServer();
/** The reference implementation's output for the sample's two debates. */
const expected = JSON.parse(readFileSync(inRepository('test/fixtures/sample-expected.json'), 'utf8'));

test("the sample's judgments give the reference figures", async () => {
  const { qualityControl, agreement, annotators, pairLabels, topics } = expected;
  expect(await referenceFigures(api, 'sample', { labelSource: 'JUDGMENTS' })).toMatchObject(
    nearly({ qualityControl, agreement, annotators, pairLabels, topics }),
  );
});

test('the counts behind agreement add up over sides and over key points', async () => {
  const counts = 'agreement { pairs decisions ticks }';
  const dataset = await api.dataset(
    'sample',
    `${counts} topics { nodes { sides { ${counts} keyPoints { ${counts} } } } }`,
  );
  const sides = dataset.topics.nodes.flatMap((topic) => topic.sides);
  for (const parts of [sides, sides.flatMap((side) => side.keyPoints)]) {
    for (const [name, total] of Object.entries(dataset.agreement))
      expect(parts.reduce((sum, part) => sum + part.agreement[name], 0)).toBe(total);
  }
  expect(dataset.agreement.pairs).toBe(expected.agreement.pairs);
});

test('intervals surround their estimates and follow the seed', async () => {
  const names = ['observed', 'fleissKappa', 'krippendorffAlpha', 'gwetAc1', 'meanAnnotatorKappa', 'stanceAccuracy'];
  const ask = async (name: string, args: string) =>
    (
      await api.dataset(
        name,
        `agreement { ${names.map((field) => `${field} { value interval(${args}) { lower upper } }`)} }`,
      )
    ).agreement;
  const first = await ask('sample', 'seed: 7');
  for (const { value, interval } of Object.values<{ value; interval }>(first))
    expect([interval.lower < value, value < interval.upper]).toEqual([true, true]);
  await api.importFolder('twin', inRepository('sample'));
  expect(await ask('twin', 'seed: 7')).toEqual(first);
  expect(await ask('sample', 'seed: 8')).not.toEqual(first);
  expect(await api.refusal('sample', 'agreement { observed { interval(level: 95) { lower } } }')).toMatch(
    /^BAD_USER_INPUT: level/,
  );
});

test("annotator-κ is the mean of the pairs' κ with partners", async () => {
  const { annotator } = await api.dataset(
    'sample',
    'annotator(key: "simulated-06") { annotatorPairs { nodes { first { key } second { key } arePartners kappa { value } } } pairWith(key: "simulated-01") { kappa { value } } }',
  );
  const partners = annotator.annotatorPairs.nodes.filter(({ arePartners }) => arePartners);
  expect(partners.every(({ first }) => first.key === 'simulated-06')).toBe(true);
  expect(partners.reduce((sum, { kappa }) => sum + kappa.value, 0) / partners.length).toBeCloseTo(
    expected.annotators['simulated-06'].kappa,
    9,
  );
  expect(annotator.pairWith.kappa).toEqual(partners.find(({ second }) => second.key === 'simulated-01').kappa);
});

test('what is undefined is null with a reason, and a repeated row changes nothing', async () => {
  const judgments = 'arg_id,annotator,answer\na1,w1,None\na1,w1,None\na1,w2,None\na2,w3,None\n';
  await api.import('degenerate', { ...TEXTS, 'judgments.csv': judgments }, { protocol: { minJudgments: 2 } });
  const statistic = '{ value undefinedBecause }';
  const undefinedStatistic = { value: null, undefinedBecause: expect.any(String) };
  expect(
    await api.dataset(
      'degenerate',
      `agreement { decisions observed { value } fleissKappa ${statistic} } annotator(key: "w1") { pairWith(key: "w3") { kappa ${statistic} } }`,
    ),
  ).toEqual({
    agreement: { decisions: 4, observed: { value: 1 }, fleissKappa: undefinedStatistic },
    annotator: { pairWith: { kappa: undefinedStatistic } },
  });
});

test('confused key points are listed with their swaps', async () => {
  const judgments = 'arg_id,annotator,answer\na1,w1,air\na1,w2,air\na1,w3,trade\n';
  await api.import('confused', { ...TEXTS, 'judgments.csv': judgments }, { protocol: { minJudgments: 3 } });
  expect(
    (await api.dataset('confused', 'confusions { nodes { first { key } second { key } swaps comparisons } }'))
      .confusions.nodes,
  ).toEqual([{ first: { key: 'air' }, second: { key: 'trade' }, swaps: 2, comparisons: 3 }]);
});

test('blocking and the trusted list exclude annotators, and can be undone', async () => {
  await api.importFolder('trust', inRepository('sample'));
  const { id, annotator } = await api.dataset('trust', 'id annotator(key: "simulated-01") { id }');
  const blocked = async () =>
    (await api.dataset('trust', 'qualityControl { exclusions { reason annotators } }')).qualityControl.exclusions.find(
      ({ reason }) => reason === 'ANNOTATOR_BLOCKED',
    ).annotators;
  expect(
    (
      await api.mutate(
        'updateAnnotator',
        { id: annotator.id, blocked: true, name: 'First' },
        'annotator { name quality { exclusion validJudgments } }',
      )
    ).annotator,
  ).toEqual({
    name: 'First',
    quality: { exclusion: 'ANNOTATOR_BLOCKED', validJudgments: 0 },
  });
  await api.mutate('updateDataset', { id, trustedAnnotators: ['simulated-01', 'simulated-02', 'yet-to-come'] });
  expect(await blocked()).toBe(10);
  await api.mutate('updateDataset', { id, trustedAnnotators: null });
  await api.mutate('updateAnnotator', { id: annotator.id, blocked: false });
  expect((await referenceFigures(api, 'trust', { labelSource: 'JUDGMENTS' })).agreement).toEqual(
    nearly(expected.agreement),
  );
});

test.each(['DAWID_SKENE', 'MACE'])('%s gives posteriors, competence and its convergence', async (consolidation) => {
  const protocol = `protocol: { consolidation: ${consolidation}, minAnnotatorKappa: -1, maxIterations: 1000 }`;
  const {
    qualityControl,
    annotators,
    arguments: { nodes },
  } = await api.dataset(
    'sample',
    `qualityControl(${protocol}) { fit { method converged } } annotators { nodes { key quality(${protocol}) { fit { competence } } } }
     arguments(first: 10) { nodes { label(${protocol}) { pairs { label posterior } } } }`,
  );
  expect(qualityControl.fit).toEqual({ method: consolidation, converged: true });
  const ranked = annotators.nodes
    .filter(({ quality }) => quality.fit.competence !== null)
    .sort((a, b) => a.quality.fit.competence - b.quality.fit.competence);
  // The sample's simulated random clicker.
  expect(ranked[0].key).toBe('simulated-09');
  for (const { label, posterior } of nodes.flatMap((node) => node.label.pairs))
    expect(label === 'MATCH').toBe(posterior >= 0.6);
});

test('a comparison lists exactly what differs between two protocols', async () => {
  const other = '{ matchShare: 0.8, minAnnotatorKappa: -1 }';
  const label = '{ category pairs { keyPoint { key } label } }';
  const {
    compareProtocols: changes,
    arguments: { nodes },
  } = await api.dataset(
    'sample',
    `arguments(first: 200) { nodes { key before: label ${label} after: label(protocol: ${other}) ${label} } }
     compareProtocols(after: ${other}) {
       arguments(first: 200) { nodes { argument { key } before after } }
       pairs(first: 1000) { nodes { argument { key } keyPoint { key } before after } }
       annotators { nodes { annotator { key } before after } }
     }`,
  );
  const differ = ({ before, after }) => before !== after;
  const categories = nodes
    .map(({ key, before, after }) => ({ argument: { key }, before: before.category, after: after.category }))
    .filter(differ);
  const pairs = nodes
    .flatMap(({ key, before, after }) =>
      before.pairs.map(({ keyPoint, label }, index) => ({
        argument: { key },
        keyPoint,
        before: label,
        after: after.pairs[index].label,
      })),
    )
    .filter(differ);
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  expect(categories.length).toBeGreaterThan(5);
  expect(sorted(changes.arguments.nodes)).toEqual(sorted(categories));
  expect(sorted(changes.pairs.nodes)).toEqual(sorted(pairs));
  expect(changes.annotators.nodes).toEqual([
    { annotator: { key: 'simulated-09' }, before: 'ANNOTATOR_KAPPA', after: null },
  ]);
});
