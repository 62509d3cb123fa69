import type { Steps } from '../../domain/steps.js';
import { type ArgumentReader, type Scope, readArgument, readingOperations, scopeParts } from '../agreement/scope.js';
import { inChunks } from '../in-chunks.js';
import type { QualityControl } from '../quality/quality-control.js';
import type { ArgumentPool } from './argument-pool.js';

/** Adds every argument of a scope to a pool, as `reader` counts it there. */
export function* poolScope(
  quality: QualityControl,
  scope: Scope,
  pool: ArgumentPool,
  reader: ArgumentReader,
): Steps<void> {
  for (const part of scopeParts(quality, scope)) {
    yield* inChunks(part.side.judgments.argumentCount, 8 * readingOperations(part), (from, to) => {
      for (let argument = from; argument < to; argument++) {
        readArgument(part, argument, reader);
        pool.endArgument();
      }
    });
  }
}
