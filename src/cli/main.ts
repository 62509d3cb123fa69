#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { createProgram } from './program.js';

// On a large machine V8 lets the heap grow to four times what is live, which a large import cannot afford.
setFlagsFromString('--heap-growing-percent=50');

// Otherwise graphql checks for a second copy of itself at every test of a type.
process.env.NODE_ENV ??= 'production';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  const { message, stack } = error as Error;
  process.stderr.write(`${process.env.KPGRAPH_DEBUG ? stack : `error: ${message}`}\n`);
  process.exitCode = 1;
}
