import { isNonAnswer } from '../../domain/non-answer.js';
import { forEachInSteps, runInSlices } from '../../domain/steps.js';
import type { SideNode } from '../graph/nodes.js';
import type { Reading } from '../graph/reading.js';

/** 1 for each of a side's arguments that says something, and 0 for one that is empty or "n/a". */
export function answersOf(reading: Reading, side: SideNode): Promise<{ isAnswer: Uint8Array; byteSize: number }> {
  return reading.cached({ slot: `answers:${side.id}`, version: side.contentRevision }, async () => {
    const rows = (await reading.content(side)).arguments;
    const isAnswer = new Uint8Array(rows.length);
    await runInSlices(forEachInSteps(rows, ({ text }, position) => (isAnswer[position] = Number(!isNonAnswer(text)))));
    return { isAnswer, byteSize: isAnswer.byteLength };
  });
}
