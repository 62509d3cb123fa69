import { expect, test } from '@jest/globals';
import type { Policy, Selection } from '../../src/domain/matching.js';
import { resolveSelection, type SelectionInput } from '../../src/matching/resolve-selection.js';

const selections: Record<Policy, Selection> = {
  THRESHOLD: { policy: 'THRESHOLD', threshold: 0.5, upperThreshold: null },
  BEST_MATCH: { policy: 'BEST_MATCH', threshold: null, upperThreshold: null },
  BEST_MATCH_THRESHOLD: { policy: 'BEST_MATCH_THRESHOLD', threshold: 0.3, upperThreshold: null },
  DUAL_THRESHOLD: { policy: 'DUAL_THRESHOLD', threshold: 0.4, upperThreshold: 0.7 },
};

test.each<[Policy, SelectionInput, [Policy, number | null, number | null]]>([
  ['DUAL_THRESHOLD', { policy: null, threshold: null, upperThreshold: null }, ['DUAL_THRESHOLD', 0.4, 0.7]],
  ['DUAL_THRESHOLD', { policy: 'THRESHOLD' }, ['THRESHOLD', 0.5, null]],
  ['DUAL_THRESHOLD', { threshold: 0 }, ['DUAL_THRESHOLD', 0, 0.7]],
  ['DUAL_THRESHOLD', { threshold: 0.9 }, ['DUAL_THRESHOLD', 0.9, 0.9]],
  ['THRESHOLD', { upperThreshold: 0.2 }, ['DUAL_THRESHOLD', 0.2, 0.2]],
  ['THRESHOLD', { threshold: 0.1, upperThreshold: 0.6 }, ['DUAL_THRESHOLD', 0.1, 0.6]],
  ['BEST_MATCH', { threshold: 0.6 }, ['BEST_MATCH_THRESHOLD', 0.6, null]],
  ['THRESHOLD', { policy: 'BEST_MATCH', threshold: 0.6, upperThreshold: 0.1 }, ['BEST_MATCH', null, null]],
])('with the default %s, %j gives %j', (defaultPolicy, input, [policy, threshold, upperThreshold]) => {
  expect(resolveSelection({ defaultPolicy, selections }, input)).toEqual({ policy, threshold, upperThreshold });
});

test.each<[SelectionInput, RegExp]>([
  [{ threshold: 0.6, upperThreshold: 0.5 }, /at least the threshold, 0.6, but is 0.5/],
  [{ policy: 'THRESHOLD', upperThreshold: 0.5 }, /no meaning under THRESHOLD/],
  [{ threshold: NaN }, /finite/],
])('refuses %j', (input, message) => {
  expect(() => resolveSelection({ defaultPolicy: 'THRESHOLD', selections }, input)).toThrow(
    expect.objectContaining({ code: 'BAD_USER_INPUT', message: expect.stringMatching(message) }),
  );
});
