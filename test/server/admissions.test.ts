import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { Admissions } from '#built/services/access/admissions.js';

/** A database whose statements answer when the test says so. */
function stalledDatabase() {
  const statements: { resolve(rows: unknown): void; reject(error: Error): void }[] = [];
  const sql = { query: () => new Promise((resolve, reject) => statements.push({ resolve, reject })) };
  return { statements, admissions: new Admissions({ sql }) };
}

const hash = createHash('sha256').update('secret').digest('hex');
const state = (isValid: boolean) => [
  {
    state: { isLocked: true, tokens: isValid ? [{ id: 1, hash, scope: 'READ', datasetId: null }] : [], revisions: [] },
  },
];

test('requests share a statement, but never one that began before they arrived', async () => {
  const { statements, admissions } = stalledDatabase();
  const early = [admissions.admit('secret', false), admissions.admit('secret', false)];
  const tokenless = admissions.admit(null, true).catch(({ code }) => code);
  await nextTurn();
  const late = admissions.admit('secret', false).catch(({ code }) => code);
  statements[0].resolve(state(true));
  expect((await Promise.all(early)).map(({ caller }) => caller.tokenId)).toEqual([1, 1]);
  await nextTurn();
  statements[1].resolve(state(false));
  expect([await tokenless, await late, statements.length]).toEqual(['UNAUTHENTICATED', 'UNAUTHENTICATED', 2]);
});

test('the requests that wait for a stalled database are bounded, and its failure admits none', async () => {
  const { statements, admissions } = stalledDatabase();
  const waiting = Promise.allSettled(Array.from({ length: 10_000 }, () => admissions.admit(null, true)));
  await expect(admissions.admit(null, true)).rejects.toMatchObject({ code: 'BUSY' });
  statements[0].reject(new Error('Connection lost'));
  expect(new Set((await waiting).map(({ status }) => status))).toEqual(new Set(['rejected']));
  const next = admissions.admit('secret', false);
  await nextTurn();
  statements[1].resolve(state(true));
  expect((await next).caller.tokenId).toBe(1);
});

test('a statement on a connection that has gone silent is sent again, and holds up no later request', async () => {
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  try {
    const { statements, admissions } = stalledDatabase();
    const first = admissions.admit('secret', false);
    await nextTurn();
    const second = admissions.admit('secret', false);
    jest.advanceTimersByTime(3000);
    statements[1].resolve(state(true));
    await first;
    await nextTurn();
    statements[2].resolve(state(true));
    expect((await second).caller.tokenId).toBe(1);
    expect(jest.getTimerCount()).toBe(0);
  } finally {
    jest.useRealTimers();
  }
});
