import { expect } from '@jest/globals';

/** The value with each number in it replaced by a matcher that allows an error of half of 10^-digits. */
export function approximately<T>(value: T, digits = 9): T {
  if (typeof value === 'number') return expect.closeTo(value, digits) as T;
  if (Array.isArray(value)) return value.map((item) => approximately(item, digits)) as T;
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, approximately(item, digits)])) as T;
}
