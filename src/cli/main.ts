#!/usr/bin/env node
import { createProgram } from './program.js';

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => undefined);

try {
  await createProgram().parseAsync();
} catch (error) {
  const { message, stack } = error as Error;
  process.stderr.write(`${process.env.KPGRAPH_DEBUG ? stack : `error: ${message}`}\n`);
  process.exitCode = 1;
}
