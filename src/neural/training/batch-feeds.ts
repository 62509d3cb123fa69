import type { Readout } from '../encoder-settings.js';
import type { EncoderDescription } from '../graph/describe-encoder.js';
import { type TokenBatch, tokenInputs } from '../graph/encoder-inputs.js';
import { type Feed, withShape } from '../graph/graph-session.js';
import { MASKED, packTexts } from './pack-texts.js';
import type { TrainingBatch } from './training-batch.js';

/** The inputs of the gradient graph, but for the parameters. `tokens` are those of the batch's inputs. */
export function batchFeeds(
  { examples, contests }: TrainingBatch,
  tokens: TokenBatch,
  description: EncoderDescription,
  readout: Readout,
): Record<string, Feed> {
  const lengths = tokens.map(({ length }) => length);
  const tokenCount = lengths.reduce((sum, length) => sum + length);
  const pick = (which: number): Feed =>
    matrix(examples, tokens.length, (row, { inputs }) => (row[inputs.at(which)!] = 1));
  // A tensor cannot be empty, and a contest without weight changes nothing.
  const contestRows = contests.length > 0 ? contests : [{ right: [0], wrong: [], weight: 0 }];
  let start = 0;
  return {
    ...withShape([tokenCount], tokenInputs(tokens, description, readout)),
    ...packTexts(lengths),
    pooling: matrix(lengths, tokenCount, (row, length) => {
      if (readout === 'vector') row.fill(1 / length, start, start + length);
      else row[start] = 1;
      start += length;
    }),
    firstInputs: pick(0),
    secondInputs: pick(-1),
    ...withShape([1, examples.length], {
      targets: Float32Array.from(examples, ({ target }) => target),
      weights: Float32Array.from(examples, ({ weight }) => weight),
    }),
    contestMask: matrix(contestRows, examples.length, (row, { right, wrong }) => {
      row.fill(MASKED);
      for (const example of [...right, ...wrong]) row[example] = 0;
    }),
    contestTargets: matrix(contestRows, examples.length, (row, { right, weight }) => {
      for (const example of right) row[example] = weight / right.length;
    }),
  };
}

/** A row for each item. */
function matrix<T>(items: readonly T[], columns: number, fill: (row: Float32Array, item: T) => void): Feed {
  const values = new Float32Array(items.length * columns);
  items.forEach((item, row) => fill(values.subarray(row * columns, (row + 1) * columns), item));
  return { shape: [items.length, columns], values };
}
