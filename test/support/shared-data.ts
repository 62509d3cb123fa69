import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe } from '@jest/globals';

const folder = fileURLToPath(new URL('../../../shared/', import.meta.url));

/** A path in the public data and reference results, which lie beside the checkout and are not part of it. */
export const shared = (path: string) => folder + path;

/** Skips visibly where that data is absent. CI fails on any skipped test. */
export const describeWithSharedData = existsSync(folder) ? describe : describe.skip;
