import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { JudgmentRecord } from '../../src/domain/records.js';
import { describeWithSharedData, shared } from '../support/shared-data.js';
import { read, refusal } from './read.js';

const file = (path: string) => ({ [path]: readFileSync(shared(`data/${path}`)) });
const folder = (path: string) =>
  Object.assign({}, ...readdirSync(shared(`data/${path}`)).map((name) => file(`${path}/${name}`)));
const itemCount = (judgments: JudgmentRecord[]) => new Set(judgments.map(({ item }) => item)).size;
const marked = (judgments: JudgmentRecord[], mark: string) => judgments.filter((one) => one.mark === mark).length;

describeWithSharedData('published files', () => {
  test('ArgKP with simulated judgments', async () => {
    const map = ['argumentKey=arg_id', 'answer=key_points', 'stanceAnswer=stance'];
    const records = await read({ ...file('simulated/judgments.csv'), ...folder('argkp') }, { map, fromFolder: true });
    const { arguments: found, keyPoints, labels, judgments } = records;
    expect([found, keyPoints, labels, judgments].map(({ length }) => length)).toEqual([6515, 243, 24093, 52893]);
    expect(labels.filter(({ matches }) => matches).length).toBe(4998);
    expect(found.filter(({ split }) => split === 'dev').length).toBe(932);
    expect([marked(judgments, 'REJECTED'), marked(judgments, 'TEST_QUESTION')]).toEqual([316, 419]);
    expect(judgments.filter(({ none }) => none).length).toBeGreaterThan(12280);
    const keys = new Set(keyPoints.map(({ key }) => key));
    expect(judgments.flatMap(({ answers }) => answers).filter((answer) => !keys.has(answer))).toEqual([]);
  });

  test('IBM-Rank-30k', async () => {
    const records = await read(folder('argument-quality'), { fromFolder: true });
    expect(new Set(records.arguments.map(({ key }) => key)).size).toBe(30497);
    expect(records.arguments.filter(({ stance }) => stance === 'PRO').length).toBe(15448);
  });

  test('Polis', async () => {
    expect((await read(file('polis/15-per-hour-seattle.csv'), { topic: 'T' })).arguments).toHaveLength(31);
  });

  test('Figure Eight', async () => {
    const relex = await read(file('exports/figure-eight/relex-multiple-choice.csv'));
    expect([relex.judgments.length, itemCount(relex.judgments)]).toEqual([150, 10]);

    const map = ['answer=selected_answer', 'text=subtitles'];
    const { judgments } = await read(file('exports/figure-eight/person-video-multiple-choice.csv'), { map });
    expect([judgments.length, new Set(judgments.flatMap(({ answers }) => answers)).size]).toEqual([1000, 26]);
    expect(judgments.filter(({ none, answers }) => none && answers.length > 0)).toHaveLength(3);
  });

  test('Toloka', async () => {
    const { judgments } = await read(file('exports/toloka/brackets.tsv'));
    expect([judgments.length, itemCount(judgments), marked(judgments, 'TEST_QUESTION')]).toEqual([750, 130, 250]);
    expect(new Set(judgments.map(({ sourceId }) => sourceId)).size).toBe(750);
  });

  test('Label Studio', async () => {
    expect(await refusal(file('exports/label-studio/csv_test.json'))).toContain('holds no choices');
    const one = await read(file('exports/label-studio/csv_test2.json'), { map: ['text=title'] });
    expect(one.judgments).toMatchObject([{ annotatorKey: '1', answers: ['Yes " "" \n \t \t а б в'] }]);
    const map = ['text=messages', 'answer=turn2_response_action'];
    const turns = await read(file('exports/label-studio/labeled_results.json'), { map });
    expect([turns.judgments.length, turns.judgments[0].answers.length]).toEqual([3, 2]);
  });
});
