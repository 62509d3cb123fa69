import { expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { ARGUMENTS, KEY_POINTS } from '../support/small-dataset.js';

const { kpgraph, api } = useServer();

test('import reports on standard output, and notes go to standard error', async () => {
  kpgraph.write('folder/arguments.csv', ARGUMENTS);
  kpgraph.write('folder/key_points.csv', KEY_POINTS);
  kpgraph.write('folder/readme.txt', 'About these files.');
  const { stdout, stderr } = await kpgraph.run('import', 'folder', '--dataset', 'small');
  expect(stdout).toMatch(/^Added to small: 1 topic, 3 key points, 4 arguments\.$/m);
  expect(stderr).toMatch(/^Note: Skipped folder.readme\.txt/);
});

test('query reads a file or standard input, here or on a server', async () => {
  const document = 'query ($name: String!) { dataset(name: $name) { counts { topics } } }';
  const variables = ['--variables', '{"name": "sample"}'];
  const results = await Promise.all([
    kpgraph.attempt(['query', kpgraph.write('query.graphql', `\ufeff${document}`), ...variables]),
    kpgraph.attempt(['query', '--url', api.url, ...variables], { input: document, env: { DATABASE_URL: 'unused' } }),
  ]);
  for (const { status, stdout } of results)
    expect([status, JSON.parse(stdout)]).toEqual([0, { data: { dataset: { counts: { topics: 3 } } } }]);
});

test.each([
  ['{ nope }', /Cannot query field/],
  ['mutation { createDataset(input: { name: "sample" }) { userErrors { message } } }', /exists already/],
  ['mutation { createDataset(input: { name: "sample" }) { faults: userErrors { code } } }', /CONFLICT|userErrors/],
])('query prints the response to %s, and fails', async (input, cause) => {
  const { status, stdout, stderr } = await kpgraph.attempt(['query'], { input });
  expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
  expect(JSON.parse(stdout)).toBeInstanceOf(Object);
});

test('protocol saves settings for every later query', async () => {
  expect(
    JSON.parse((await kpgraph.run('protocol', '--dataset', 'sample', 'minJudgments=3', 'consolidation=mace')).stdout),
  ).toMatchObject({ minJudgments: 3, consolidation: 'MACE', matchShare: 0.6 });
  expect((await api.dataset('sample', 'qualityControl { labeledArguments }')).qualityControl.labeledArguments).toBe(91);
});

test.each([
  [['import', 'absent.csv', '--dataset', 'x'], /Cannot read absent\.csv: there is no such file/],
  [['import', '.', '--dataset', 'x', '--map', 'txet=a'], /cannot be mapped to "txet". The fields are/],
  [['import', '.'], /--dataset/],
  [['score', '--dataset', 'absent'], /no dataset named "absent"/],
  [['export', '--dataset', 'sample', '--format', 'xml', '--out', 'x'], /one of: argkp/],
  [['protocol', '--dataset', 'sample', 'matchShare=60'], /matchShare must be from 0 to 1/],
  [['query', '--variables', '{name}'], /--variables must be a JSON object/],
])('%j fails with its cause and no stack trace', async (args, cause) => {
  const { status, stdout, stderr } = await kpgraph.attempt(args);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(cause)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test('a database that cannot be opened is named, with the setting to change', async () => {
  const attempt = (env) => kpgraph.attempt(['score', '--dataset', 'sample'], { env });
  expect(
    (await attempt({ DATABASE_URL: `postgresql://user:secret@localhost/db?host=${kpgraph.path('nowhere')}` })).stderr,
  ).toMatch(/^error: Cannot use the database(?!.*secret).*DATABASE_URL/);
  expect((await attempt({ DATABASE_URL: '', KPGRAPH_DATA: kpgraph.path(kpgraph.write('a-file', '')) })).stderr).toMatch(
    /^error: Cannot open the embedded database.*KPGRAPH_DATA/,
  );
});
