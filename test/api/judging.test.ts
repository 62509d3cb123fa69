import { describe, expect, test } from '@jest/globals';
import { useServer } from '../support/installation.js';
import { LABELED, NOTHING, TEXTS, TOPIC } from '../support/small-dataset.js';

const { api } = useServer();
const FEW = { protocol: { minJudgments: 2 } };

const row = (annotatorKey: string, keyPointKeys: string[], rest = {}) => ({
  annotatorKey,
  argumentKey: 'a1',
  keyPointKeys,
  ...rest,
});
const submit = async (dataset: string, judgments: object[], rest = {}) =>
  (await api.mutate('submitJudgments', { dataset, judgments, ...rest }, 'judgments { id }')).judgments;
const a1 = async (name: string, selection: string) =>
  (await api.dataset(name, `argument(key: "a1") { ${selection} }`)).argument;

/** Such as "air 2/3 MATCH". */
async function votes(name: string) {
  const { label } = await a1(name, 'label { category noneVotes pairs { keyPoint { key } votes raters label } }');
  return [
    `${label.category} ${label.noneVotes}`,
    ...label.pairs.map((pair) => `${pair.keyPoint.key} ${pair.votes}/${pair.raters} ${pair.label}`),
  ];
}

/** The current judgments' ticks, each followed by its history's. */
async function answers(name: string) {
  const { judgments } = await a1(name, 'judgments { nodes { mark keyPoints { key } history { keyPoints { key } } } }');
  const ticks = ({ keyPoints }) => keyPoints.map(({ key }) => key).join('+');
  return judgments.nodes.map((judgment) =>
    [judgment.mark, ticks(judgment), ...judgment.history.map((old) => `was ${ticks(old)}`)].filter(Boolean).join(' '),
  );
}

describe('submitJudgments', () => {
  test('is reflected by the next read, and an ambiguous argument shows its split', async () => {
    await api.import('split', TEXTS, FEW);
    await submit('split', [row('w1', ['air'])]);
    expect(await votes('split')).toEqual(['UNLABELED 0', 'air 1/1 UNDECIDED', 'trade 0/1 UNDECIDED']);
    await submit('split', [row('w2', [], { none: true })]);
    expect(await votes('split')).toEqual(['AMBIGUOUS 1', 'air 1/2 UNDECIDED', 'trade 0/2 NO_MATCH']);
    await submit('split', [row('w3', ['air', 'air'])]);
    expect(await votes('split')).toEqual(['SINGLE 1', 'air 2/3 MATCH', 'trade 0/3 NO_MATCH']);
  });

  test('validates every row, and stores none if one is bad', async () => {
    await api.import('invalid', TEXTS);
    const judgments = [
      row('w1', ['air']),
      row('w2', ['nope']),
      row('w3', ['access']),
      row(' ', []),
      row('w4', [], { argumentKey: 'a9' }),
      row('w5', ['air'], { offeredKeyPointKeys: ['trade'] }),
      row('w1', ['trade']),
    ];
    const payload = await api.attempt('submitJudgments', { dataset: 'invalid', judgments }, 'judgments { id }');
    expect(payload.judgments).toBeNull();
    expect(payload.userErrors.map(({ path }) => path.join('.'))).toEqual(
      ['1.keyPointKeys', '2.keyPointKeys', '3.annotatorKey', '4.argumentKey', '5.keyPointKeys', '6.keyPointKeys'].map(
        (path) => `judgments.${path}`,
      ),
    );
    expect(await api.counts('invalid')).toMatchObject({ annotators: 0, judgments: 0 });
    expect((await api.attempt('submitJudgments', { dataset: 'absent', judgments })).userErrors[0].code).toBe(
      'NOT_FOUND',
    );
  });

  test('is safe to retry, also at once, and keeps what it replaces', async () => {
    await api.import('retry', TEXTS);
    const [[first], ...retries] = await Promise.all(
      [1, 2, 3].map(() => submit('retry', [row('w1', ['air']), row('w1', ['air'])])),
    );
    expect(retries.flat()).toEqual(Array(4).fill(first));
    await submit('retry', [row('w1', ['trade'])]);
    await submit('retry', [row('w1', ['air'])]);
    expect(await answers('retry')).toEqual(['air was air was trade']);
    expect((await api.counts('retry')).judgments).toBe(1);
    expect((await api.query(`{ node(id: "${first.id}") { ... on Judgment { replaced exclusion } } }`)).node).toEqual({
      replaced: true,
      exclusion: 'REPLACED',
    });
  });

  test('with a requestId, a late retry does not undo a newer answer', async () => {
    await api.import('late', TEXTS);
    const first = await submit('late', [row('w1', ['air'])], { requestId: 'one' });
    await submit('late', [row('w1', ['trade'])], { requestId: 'two' });
    expect(await submit('late', [row('w1', ['air'])], { requestId: 'one' })).toEqual(first);
    expect(await answers('late')).toEqual(['trade was air']);
    expect(
      (await api.attempt('submitJudgments', { dataset: 'late', judgments: [row('w1', [])], requestId: 'one' }))
        .userErrors[0].code,
    ).toBe('CONFLICT');
  });

  test('stores faulty answers, and shows why they do not count', async () => {
    await api.import('faulty', TEXTS, { protocol: { maxStanceErrorRate: 1 } });
    const judgments = [
      row('w1', ['air'], { none: true }),
      row('w2', ['air'], { stanceAnswer: 'CON' }),
      row('w3', [], { stanceAnswer: 'PRO' }),
    ];
    const payload = await api.mutate(
      'submitJudgments',
      { dataset: 'faulty', judgments },
      'judgments { none exclusion strict: exclusion(protocol: { maxStanceErrorRate: 0.1 }) }',
    );
    expect(payload.judgments).toEqual([
      { none: true, exclusion: 'ILLEGAL_CHOICE', strict: 'ILLEGAL_CHOICE' },
      { none: false, exclusion: 'WRONG_STANCE', strict: 'ANNOTATOR_STANCE' },
      { none: true, exclusion: null, strict: null },
    ]);
  });
});

describe('key points that change after judging', () => {
  const FILE = { 'judgments.csv': 'arg_id,annotator,answer\na1,w1,air\na1,w2,air\n' };
  const air = async (name: string) => (await api.dataset(name, 'keyPoint(key: "air") { id }')).keyPoint.id;

  test('one added later is not a "no"', async () => {
    await api.import('later', { ...TEXTS, ...FILE }, FEW);
    await api.mutate('createKeyPoint', {
      dataset: 'later',
      topic: TOPIC,
      stance: 'PRO',
      key: 'play',
      text: 'Children could play',
    });
    await api.import('later', FILE);
    expect(await votes('later')).toEqual(['SINGLE 0', 'air 2/2 MATCH', 'trade 0/2 NO_MATCH', 'play 0/0 UNDECIDED']);
    await submit('later', [row('w1', ['air']), row('w3', ['play'], { offeredKeyPointKeys: ['play'] })]);
    expect(await votes('later')).toEqual(['SINGLE 0', 'air 2/2 MATCH', 'trade 0/2 NO_MATCH', 'play 1/2 UNDECIDED']);
  });

  test('a reworded one loses its votes, which the same file does not bring back', async () => {
    await api.import('reworded', { ...TEXTS, ...FILE }, FEW);
    const edit = { id: await air('reworded'), text: 'Buses would be faster' };
    expect((await api.attempt('updateKeyPoint', edit)).userErrors[0].message).toMatch(/2 judgments/);
    await api.mutate('updateKeyPoint', { ...edit, oldVotes: 'DISCARD' });
    expect((await api.import('reworded', FILE)).added).toEqual(NOTHING);
    expect(await votes('reworded')).toEqual(['AMBIGUOUS 0', 'air 0/0 UNDECIDED', 'trade 0/2 NO_MATCH']);
  });

  test('deleting one does not turn its ticks into None', async () => {
    await api.import('deleted', { ...TEXTS, ...FILE }, FEW);
    await api.mutate('deleteKeyPoint', { id: await air('deleted'), confirm: true });
    expect(await votes('deleted')).toEqual(['AMBIGUOUS 0', 'trade 0/2 NO_MATCH']);
  });
});

describe('imported judgments', () => {
  const report = (...rows: string[]) =>
    `_unit_id,_id,_worker_id,_created_at,_tainted,_golden,arg_id,answer\n${rows.map((cells) => `${cells}\n`).join('')}`;
  const early = '1,10,w1,2024-01-01T10:00:00Z,false,false,a1,air';
  const late = '1,11,w1,2024-01-02T10:00:00Z,false,false,a1,trade';

  test.each([
    ['one file', [[early, late]]],
    ['one file, reversed', [[late, early, late]]],
    ['two imports', [[early], [late], [early]]],
    ['two imports, reversed', [[late], [early]]],
  ])('the later one wins: %s', async (name, imports) => {
    await api.import(name, TEXTS);
    for (const rows of imports) await api.import(name, { 'report.csv': report(...rows) });
    expect(await answers(name)).toEqual(['trade was air']);
    expect((await api.counts(name)).judgments).toBe(1);
  });

  test('without times, differing answers in one import are an error, and an old row stays ignored', async () => {
    const file = (...ticks: string[]) => ({
      'judgments.csv': `arg_id,annotator,answer\n${ticks.map((tick) => `a1,w1,${tick}\n`).join('')}`,
    });
    await api.import('untimed', TEXTS);
    expect((await api.attemptImport('untimed', file('air', 'trade'))).userErrors[0].message).toMatch(
      /line 3.*line 2.*--map time=/,
    );
    for (const ticks of [['air', 'air'], ['trade'], ['air']]) await api.import('untimed', file(...ticks));
    expect(await answers('untimed')).toEqual(['trade was air']);
  });

  test('rejected and test rows never replace ordinary ones', async () => {
    await api.import('marked', { ...TEXTS, 'report.csv': report(early) });
    const { notes } = await api.import('marked', {
      'report.csv': report(early.replace('false,false', 'true,false'), late.replace('false,false', 'false,true')),
    });
    expect(await answers('marked')).toEqual(['air', 'REJECTED air', 'TEST_QUESTION trade']);
    expect(notes.join()).toMatch(/still counts: 1 judgment.*--on-conflict update/);
    await api.import(
      'marked',
      { 'report.csv': report(early.replace('false,false', 'true,false')) },
      { onConflict: 'UPDATE' },
    );
    expect(await answers('marked')).toEqual(['REJECTED air was air', 'TEST_QUESTION trade was air']);
  });

  test('answers name key points by text too, and an unknown one is an error', async () => {
    await api.import('named', {
      ...TEXTS,
      'judgments.csv': 'arg_id,annotator,answer\na1,w1,the air  would be CLEANER\n',
    });
    expect(await answers('named')).toEqual(['air']);
    expect(
      (await api.attemptImport('named', { 'more.csv': 'arg_id,annotator,answer\na1,w2,Not sure\n' })).userErrors[0]
        .message,
    ).toMatch(/line 2.*"Not sure".*--none/);
  });

  test("items without the user's keys join the given arguments by text", async () => {
    const batch =
      'HITId,WorkerId,AssignmentId,Input.argument,Answer.points\nH1,W1,S1,children could play without breathing exhaust fumes,air|trade\n';
    await api.import('joined', TEXTS);
    expect((await api.import('joined', { 'batch.csv': batch })).added).toEqual({
      ...NOTHING,
      annotators: 1,
      judgments: 1,
    });
    expect(await answers('joined')).toEqual(['air+trade']);
  });

  test('without key points the answers become them, and later ones count as offered throughout', async () => {
    const file = (rows: string) => ({ 'job.csv': `arg_id,text,annotator,answer\n${rows}` });
    await api.import('inferred', file('a1,Woof,w1,dog\na1,Woof,w2,dog\n'), { topic: 'Animals', ...FEW });
    await api.import('inferred', file('a2,Meow,w1,cat\n'), { topic: 'Animals' });
    expect(await votes('inferred')).toEqual(['SINGLE 0', 'dog 2/2 MATCH', 'cat 0/2 NO_MATCH']);
  });

  test('when nothing is labelled, the import and the API say which setting to change', async () => {
    const judgments = `arg_id,annotator,answer\n${['w1', 'w2', 'w3'].map((key) => `a1,${key},air\n`).join('')}`;
    expect((await api.import('three', { ...TEXTS, 'judgments.csv': judgments })).notes.join()).toMatch(
      /Set minJudgments to 3/,
    );
    expect(
      await api.dataset(
        'three',
        'paper: qualityControl { diagnosis } three: qualityControl(protocol: { minJudgments: 3 }) { diagnosis }',
      ),
    ).toEqual({
      paper: { diagnosis: expect.stringMatching(/Set minJudgments to 3/) },
      three: { diagnosis: null },
    });
  });

  test('published labels come first, unless the protocol forces judgments', async () => {
    const { notes } = await api.import(
      'both',
      { ...LABELED, 'judgments.csv': 'arg_id,annotator,answer\na1,w1,None\na1,w2,None\n' },
      FEW,
    );
    expect(notes.join()).toMatch(/labelSource/);
    expect(
      await a1(
        'both',
        'auto: label { source category } forced: label(protocol: { labelSource: JUDGMENTS }) { source category }',
      ),
    ).toEqual({
      auto: { source: 'PUBLISHED', category: 'SINGLE' },
      forced: { source: 'JUDGMENTS', category: 'NONE' },
    });
  });
});
