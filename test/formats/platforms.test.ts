import { describe, expect, test } from '@jest/globals';
import { writeCsv } from '../../src/formats/write-csv.js';
import { KEY_POINTS, lines, read, refusal } from './read.js';

describe('Figure Eight', () => {
  test('files with different headers import together, with marks and without addresses', async () => {
    const records = await read({
      'a.csv': lines(
        '_unit_id,_created_at,_id,_golden,_tainted,_worker_id,_ip,_city,sentence,picks,picks_gold',
        '1,3/4/2016 17:57:02,91,FALSE,false,31,192.0.2.1,Leeds,Shops close,"cost\nnoise",',
        '1,3/4/2016 17:58:02,92,true,True,32,192.0.2.2,Leeds,Shops close,NONE,',
        '2,3/4/2016 17:59:02,93,true,false,32,192.0.2.2,Leeds,Less smog,air,air',
      ),
      'b.csv': lines('X_worker_id,X_unit_id,answer,sentence', '33.0,1.0,cost,Shops close'),
    });
    expect(records.judgments).toMatchObject([
      { answers: ['cost', 'noise'], mark: null, sourceId: '91', time: Date.UTC(2016, 2, 4, 17, 57, 2) },
      { none: true, mark: 'REJECTED' },
      { mark: 'TEST_QUESTION' },
      { annotatorKey: '33', item: { platformKey: '1', text: 'Shops close', attributes: [] } },
    ]);
    expect(JSON.stringify(records)).not.toMatch(/Leeds|192\.0/);
  });

  test('an aggregated report is refused', async () => {
    expect(await refusal(lines('_unit_id,_trusted_judgments,text', '1,3,A'))).toContain('full report');
  });
});

describe('MTurk', () => {
  test('short rows, bars, both kinds of rejection, and inputs', async () => {
    const records = await read(
      lines(
        'HITId,AssignmentId,WorkerId,AssignmentStatus,Input.arg_id,Input.stance,Input.key_points,Input.wave,Answer.picks,Answer.stance,Approve,Reject',
        'H1,S1,W1,Submitted,a1,1,k1|k2,2,k1|k2,con',
        'H1,S2,W2,Rejected,a1,1,k1|k2,2',
        'H1,S3,W3,Submitted,a1,1,k1|k2,2,k2,pro,,Too fast',
      ),
    );
    expect(records.judgments).toMatchObject([
      { answers: ['k1', 'k2'], stanceAnswer: 'CON', mark: null, sourceId: 'S1' },
      { answers: [], stanceAnswer: null, mark: 'REJECTED' },
      { mark: 'REJECTED', item: { argumentKey: 'a1', platformKey: 'H1', stance: 'PRO', attributes: [['wave', '2']] } },
    ]);
  });

  test.each<[string, object, string[]]>([
    ['flat', { k1: true, k2: false, none: false }, []],
    ['each with "on"', { k1: { on: true }, k2: { on: false } }, []],
    ['in a group', { picks: { k1: true, k2: false }, remark: 'fine' }, ['answer=picks']],
  ])('taskAnswers, %s', async (_, form, map) => {
    const answers = JSON.stringify([{ ...form, stance: { pro: false, con: true } }]);
    const content = [
      ...writeCsv(['HITId', 'WorkerId', 'Input.text', 'Answer.taskAnswers'], [['H1', 'W1', 'A', answers]]),
    ];
    expect((await read(content.join(''), { map })).judgments).toMatchObject([
      { answers: ['k1'], offered: ['k1', 'k2'], none: false, stanceAnswer: 'CON', position: 2 },
    ]);
  });

  test('checkboxes that are "on" or blank do not say what was shown', async () => {
    const content = lines('HITId,WorkerId,Input.text,Answer.cost,Answer.noise', 'H1,W1,A,on', 'H1,W2,A,,on', 'H1,W3,A');
    expect((await read(content)).judgments).toMatchObject([
      { answers: ['cost'], offered: null },
      { answers: ['noise'] },
      { answers: [] },
    ]);
  });
});

describe('Toloka', () => {
  const tsv = (...rows: string[]) => lines(...rows).replaceAll(',', '\t');

  test('checkboxes, control tasks and statuses', async () => {
    const records = await read(
      tsv(
        'INPUT:claim,OUTPUT:cost,OUTPUT:noise,GOLDEN:cost,ASSIGNMENT:worker_id,ASSIGNMENT:status',
        'Shops close,true,false,,w1,APPROVED',
        'Shops close,false,false,,w2,REJECTED',
        'Less smog,false,true,false,w1,SUBMITTED',
        'Less smog,,,false,w2,EXPIRED',
      ),
    );
    expect(records.judgments).toMatchObject([
      { answers: ['cost'], offered: ['cost', 'noise'], mark: null, item: { text: 'Shops close' } },
      { answers: [], mark: 'REJECTED' },
      { answers: ['noise'], mark: 'TEST_QUESTION' },
    ]);
  });

  test('a lone output is a single choice, also where all chose the same', async () => {
    const records = await read(tsv('INPUT:text,OUTPUT:correct,ASSIGNMENT:worker_id', 'A,1,w1', 'A,1,w2'));
    expect(records.judgments).toMatchObject([{ answers: ['1'], offered: null }, { answers: ['1'] }]);
  });

  test('results without annotators are refused', async () => {
    expect(await refusal(tsv('INPUT:text,OUTPUT:correct', 'A,1'))).toContain('ASSIGNMENT:worker_id');
  });
});

describe('Label Studio', () => {
  const choices = (name: string, ...ticked: string[]) => ({
    from_name: name,
    type: 'choices',
    value: { choices: ticked },
  });
  const task = (...annotations: object[]) =>
    JSON.stringify([{ id: 9, data: { arg_id: 'a1', text: 'A', key_points: ['k1', 'k2'] }, annotations }]);

  test('choices, annotators and flags', async () => {
    const review = (accepted: boolean, day: number) => ({ accepted, created_at: `2024-01-0${day}T00:00:00Z` });
    const result = [choices('picks', 'k1', 'k2'), choices('stance', 'Pro'), choices('effort', 'hard')];
    const content = task(
      { id: 1, completed_by: { id: 4, email: 'one@example.org' }, result, updated_at: '2024-01-02T03:04:05Z' },
      { completed_by: 5, result: [] },
      { completed_by: 6, result: [], was_cancelled: true },
      { completed_by: 7, result, reviews: [review(false, 1)] },
      { completed_by: 8, result, reviews: [review(true, 2), review(false, 1)] },
      { completed_by: 9, result, ground_truth: true },
    );
    const { judgments } = await read(content, { keyPoints: KEY_POINTS });
    expect(judgments.map(({ mark }) => mark)).toEqual([null, null, 'REJECTED', 'REJECTED', null, 'TEST_QUESTION']);
    expect(judgments.slice(0, 2)).toMatchObject([
      { annotatorKey: '4', answers: ['k1', 'k2'], stanceAnswer: 'PRO', time: Date.UTC(2024, 0, 2, 3, 4, 5) },
      { answers: [], none: false, item: { argumentKey: 'a1', platformKey: '9', text: 'A', attributes: [] } },
    ]);
    expect(await refusal(content)).toContain('--map answer=picks, or --map answer=effort');
  });

  test('an export without choices is refused', async () => {
    const result = [{ from_name: 'box', type: 'rectanglelabels', value: { x: 1 } }];
    expect(await refusal(task({ completed_by: 1, result }))).toContain('holds no choices');
  });
});

test('Argilla gives a judgment for each user who answered the question', async () => {
  const responses = {
    picks: [
      { user_id: 'u1', value: ['k1', 'k2'] },
      { user_id: 'u2', value: [] },
      { user_id: 'u3', value: 'k1', status: 'discarded' },
      { user_id: 'u4', value: 'k1', status: 'draft' },
    ],
    stance: [
      { user_id: 'u5', value: 'pro' },
      { user_id: 'u1', value: 'con' },
    ],
  };
  const content = JSON.stringify([{ id: 'a1', fields: { text: 'A' }, metadata: { wave: 2 }, responses }]);
  expect((await read(content, { argumentKeys: ['a1'] })).judgments).toMatchObject([
    { annotatorKey: 'u1', answers: ['k1', 'k2'], stanceAnswer: 'CON' },
    { annotatorKey: 'u2', answers: [], item: { argumentKey: 'a1', text: 'A', attributes: [['wave', '2']] } },
    { annotatorKey: 'u3', mark: 'REJECTED' },
  ]);
});
