import { expect, test } from '@jest/globals';
import { inRepository, useServer } from '../support/installation.js';

const { kpgraph, api } = useServer();

const query = (
  size: number,
) => `{ datasets(first: ${size}) { nodes { counts { arguments } topics(first: ${size}) { nodes { sides {
  keyPoints { agreement { pairs } }
  labeledSummary { entries { arguments(first: ${size}) { nodes { text } } } }
  predictedSummary(matcher: { model: "tfidf" }) { entries { count } }
  arguments(first: ${size}) { nodes {
    label { category } matches(matcher: { model: "tfidf" }) { keyPoint { side { topic { text } } } }
    judgments(first: ${size}) { nodes { answeredAt exclusion annotator { quality { partners } } } }
  } }
} } } } } }`;

/** In a new process, so that nothing is in memory. */
async function countStatements(size: number) {
  const { stdout, stderr, status } = await kpgraph.attempt(['query'], {
    input: query(size),
    env: { KPGRAPH_LOG_SQL: '1' },
  });
  expect(status).toBe(0);
  return { rows: stdout.match(/answeredAt/g)!.length, statements: stderr.match(/^SQL: /gm)!.length };
}

test('the number of SQL statements does not grow with the rows returned', async () => {
  for (const name of ['second', 'third']) await api.importFolder(name, inRepository('sample'));
  await api.query(query(50));
  const [few, many] = [await countStatements(1), await countStatements(100)];
  expect([few.rows, many.rows]).toEqual([2, 3 * 906]);
  expect(many.statements).toBeLessThanOrEqual(few.statements);
});

test('a warm server checks tokens and revisions in one statement, and a write reloads only its own side', async () => {
  const server = await kpgraph.serve({ KPGRAPH_LOG_SQL: '1', KPGRAPH_LOG_LEVEL: 'warn' }, '--no-worker');
  const statementsOf = async () => {
    const start = server.output.stderr.length;
    await server.dataset('sample', 'agreement { pairs } summaryRows { count }');
    await fetch(`${server.url}/health`);
    while (!server.output.stderr.endsWith('SELECT 1\n') || server.output.stderr.length === start)
      await new Promise((resolve) => setTimeout(resolve, 5));
    return server.output.stderr
      .slice(start)
      .match(/^SQL: .*/gm)!
      .slice(0, -1);
  };
  await statementsOf();
  expect(await statementsOf()).toHaveLength(1);
  await api.mutate('submitJudgments', {
    dataset: 'sample',
    judgments: [{ annotatorKey: 'new', argumentKey: 'arg_0_0', keyPointKeys: [] }],
  });
  expect(await statementsOf()).toEqual([
    expect.stringMatching(/admission_state/),
    expect.stringMatching(/FROM side/),
    expect.stringMatching(/FROM judgment/),
  ]);
});
