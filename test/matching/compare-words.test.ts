import { expect, test } from '@jest/globals';
import { denies, spellsOut, wordingOf } from '../../src/matching/mixed/compare-words.js';

test.each([
  ['Not clean.', 'The buses are clean.', 'denies'],
  ['The doctors listen to patients', 'Doctors don’t listen', 'denies'],
  ['We should not ban cars', 'We should ban cars', 'denies'],
  ['I think mandatory voting should be implemented.', 'Mandatory voting', 'spells out'],
  ['No parking', 'Parking', 'spells out'],
  ['There is not enough parking', 'Parking', 'spells out'],
  ['Not clean.', 'Keep the streets clean', 'neither'],
  ['Mine is never late', 'Buses are on time', 'neither'],
  ['Not at all', 'It is', 'neither'],
])('"%s" and "%s": %s', (comment, keyPoint, expected) => {
  const pair = [wordingOf(comment), wordingOf(keyPoint)] as const;
  expect([denies(...pair), spellsOut(...pair)]).toEqual([expected === 'denies', expected === 'spells out']);
});
