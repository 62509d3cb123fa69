import { describe, expect, test } from '@jest/globals';
import { KEY_POINTS, lines, read, refusal, type Settings } from './read.js';

const known: Settings = { keyPoints: KEY_POINTS };
const judgments = async (...input: Parameters<typeof read>) => (await read(...input)).judgments;
const plain = (...answers: string[]) =>
  lines('annotator,arg_id,answer', ...answers.map((answer, index) => `w${index},a1,"${answer.replaceAll('"', '""')}"`));

describe('ticks', () => {
  test.each([
    ['k1\r\nk3', ['k1', 'k3']],
    ['k1|k9', ['k1', 'k9']],
    ['k1 k3 k1', ['k1', 'k3']],
    ['trade suffers; Safer streets', ['trade suffers', 'Safer streets']],
    ['["k1","k3"]', ['k1', 'k3']],
    ["['k1', 'k3']", ['k1', 'k3']],
    ['{"choices":["k1"]}', ['k1']],
    ['[COST] [NOISE]', ['[COST]', '[NOISE]']],
    ['kp_1 kp_2', ['kp_1', 'kp_2']],
    ['Cleaner air, less noise', ['Cleaner air, less noise']],
    ['Some other point', ['Some other point']],
  ])('%j', async (cell, answers) => {
    expect(await judgments(plain(cell), known)).toMatchObject([{ answers, none: false, offered: null }]);
  });

  test('unknown words are split only if each is also an answer by itself', async () => {
    const found = await judgments(plain('cost', 'noise', 'cost noise', 'cost of living'));
    expect(found.slice(2).map(({ answers }) => answers)).toEqual([['cost', 'noise'], ['cost of living']]);
  });

  test('None, nothing ticked and skipped are three things', async () => {
    const records = await read(plain('[NONE]', 'None of the above|k1', 'Keins', '', 'skipped', 'NA'), {
      none: 'keins',
    });
    expect(records.judgments).toMatchObject([
      { answers: [], none: true },
      { answers: ['k1'], none: true },
      { answers: [], none: true },
      { answers: [], none: false },
    ]);
    expect(records.notes.join()).toContain('left out 2 rows');
  });

  test('a key point called None, from the same import, is a key point', async () => {
    const files = { 'j.csv': plain('None'), 'k.csv': lines('key_point,topic', 'None,T') };
    const records = await read(files);
    expect(records.judgments).toMatchObject([{ answers: ['None'], none: false }]);
    expect(records.files.map(({ name }) => name)).toEqual(['j.csv', 'k.csv']);
  });

  test('equal items and lists are shared', async () => {
    const [first, second] = await judgments(plain('k1|k3', 'k1\nk3'));
    expect(first.item).toBe(second.item);
    expect(first.answers).toBe(second.answers);
  });
});

describe('telling the columns', () => {
  const report = (header: string, first: string, second: string) =>
    lines(`_unit_id,_worker_id,arg_id,${header}`, `1,w1,a1,${first}`, `1,w2,a1,${second}`);

  test('an echoed list of key points is not the answer, even where all agree', async () => {
    const content = report('key_points,picks,remark', 'k1|k2,k1,easy', 'k1|k2,k1,hard');
    expect(await judgments(content, known)).toMatchObject([{ answers: ['k1'] }, { answers: ['k1'] }]);
    expect(await refusal(report('key_points', 'k1', 'k1'), known)).toContain('cannot tell');
  });

  test('several likely columns are listed', async () => {
    const content = report('picks,remark,source', 'cost,easy,web', 'noise,hard,web');
    expect(await refusal(content)).toContain('Add --map answer=picks, or --map answer=remark.');
  });

  test('a stance that varies must be mapped, which leaves the arguments file alone', async () => {
    const files = {
      'j.csv': report('picks,stance', 'k1,pro', 'k2,con'),
      'a.csv': lines('arg_id,argument,topic,stance', 'a1,A,T,1'),
    };
    expect(await refusal(files)).toMatch(/line 3, column "stance".*--map stanceAnswer=stance/);
    const records = await read(files, { map: ['stanceAnswer=stance'] });
    expect(records.judgments).toMatchObject([{ stanceAnswer: 'PRO', item: { stance: null } }, { stanceAnswer: 'CON' }]);
    expect(records.arguments).toMatchObject([{ stance: 'PRO' }]);
  });

  test('a text that varies within an item is refused', async () => {
    const content = report('picks,why', 'k1,easy', 'k2,hard');
    expect(await refusal(content, { map: ['text=why'] })).toContain('"hard" differs from the text of line 2');
  });

  test('an item id is an argument key where the dataset has it', async () => {
    const content = lines('task,worker,label', '17,w1,cost');
    expect(await judgments(content)).toMatchObject([{ item: { argumentKey: null, platformKey: '17' } }]);
    expect(await judgments(content, { argumentKeys: ['17'] })).toMatchObject([{ item: { argumentKey: '17' } }]);
  });

  test('columns named for key points are checkboxes, and a blank one was not shown', async () => {
    const content = lines('rater,arg_id,k1,k2,None,consent', 'w1,a1,1,0,0,1', 'w2,a1,0,,1,1', 'w3,a1,,,,1');
    expect(await judgments(content, known)).toMatchObject([
      { answers: ['k1'], offered: ['k1', 'k2'], none: false },
      { answers: [], offered: ['k1'], none: true },
    ]);
    expect(await refusal(content)).toContain('--map answer=k1 --map answer=k2');
  });

  test('an e-mail address becomes a stable pseudonym', async () => {
    const records = await read(lines('annotator,arg_id,answer', 'one@example.org,a1,k1', 'One@Example.org,a2,k1'));
    const [first, second] = records.judgments.map(({ annotatorKey }) => annotatorKey);
    expect(first).toBe(second);
    expect(JSON.stringify(records).toLowerCase()).not.toContain('example');
  });
});

describe('decisions', () => {
  const HEADER = 'annotator,arg_id,key_point_id,label';

  test('are gathered across files; a blank is not a no, and a repeat adds nothing', async () => {
    const files = {
      'a.csv': lines(HEADER, 'w1,a1,k2,0', 'w2,a1,k1,', 'w1,a1,k3,', 'w1,a1,k2,0', 'w3,a1,None,1', 'w3,a1,k1,0'),
      'b.csv': lines(HEADER, 'w1,a1,k1,1'),
    };
    expect(await judgments(files)).toMatchObject([
      { annotatorKey: 'w1', answers: ['k1'], offered: ['k1', 'k2'], none: false },
      { annotatorKey: 'w3', answers: [], offered: ['k1'], none: true },
    ]);
  });

  test('that contradict each other name both places', async () => {
    expect(await refusal(lines(HEADER, 'w1,a1,k1,0', 'w1,a1,k1,1'))).toMatch(/line 3, column "label".*line 2/);
  });

  test('come from a job with a task for each pair, whose uploaded label is not the answer', async () => {
    const content = lines(
      '_unit_id,_worker_id,argument,key_point,label,fits',
      '1,w1,A,K,1,yes',
      '1,w2,A,K,1,no',
      '2,w1,A,L,0,no',
    );
    expect(await refusal(content)).toContain('--map answer=label, or --map answer=fits');
    expect(await judgments(content, { map: ['answer=fits'] })).toMatchObject([
      { answers: ['K'], offered: ['K', 'L'], item: { text: 'A', platformKey: null } },
      { answers: [], offered: ['K'] },
    ]);
  });
});

describe('times', () => {
  const timed = (...times: string[]) =>
    lines('annotator,arg_id,answer,time', ...times.map((time) => `w,a,k,"${time}"`));

  test.each([
    [['2024-03-04 05:06:07'], '2024-03-04T05:06:07Z'],
    [['2024-03-04T05:06:07.123456+02:00'], '2024-03-04T03:06:07.123Z'],
    [['Tue Mar 12 10:15:22 PDT 2019'], '2019-03-12T17:15:22Z'],
    [['1709528767'], '2024-03-04T05:06:07Z'],
    [['04.03.2024 05:06'], '2024-03-04T05:06:00Z'],
    [['4/3/2024', '13/3/2024'], '2024-03-04T00:00:00Z'],
    [['4/3/24 12:30 AM', '4/13/24 1:00 PM'], '2024-04-03T00:30:00Z'],
  ])('%j', async (times, expected) => {
    expect((await judgments(timed(...times)))[0].time).toBe(Date.parse(expected));
  });

  test('are not guessed', async () => {
    expect(await refusal(timed('4/3/2024'))).toContain('the day cannot be told from the month');
    expect(await refusal(timed('2024-02-30'))).toContain('is not a time');
    expect(await judgments(timed('12.5'))).toMatchObject([{ time: null }]);
  });
});
