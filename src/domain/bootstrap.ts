import { KpgraphError } from './errors.js';
import { LIMITS } from './limits.js';

export const DEFAULT_BOOTSTRAP = { level: 0.95, samples: 1000, seed: 1 };

export type Bootstrap = typeof DEFAULT_BOOTSTRAP;
export type BootstrapRequest = { [Name in keyof Bootstrap]?: number | null };

export function resolveBootstrap(request: BootstrapRequest = {}): Bootstrap {
  const level = request.level ?? DEFAULT_BOOTSTRAP.level;
  const samples = request.samples ?? DEFAULT_BOOTSTRAP.samples;
  if (!(level > 0 && level < 1)) {
    throw new KpgraphError('BAD_USER_INPUT', `level must lie between 0 and 1, as 0.95 does, but is ${level}.`);
  }
  if (!(samples >= 100)) throw new KpgraphError('BAD_USER_INPUT', `samples must be at least 100, but is ${samples}.`);
  if (samples > LIMITS.bootstrapSamples) {
    throw new KpgraphError('LIMIT_EXCEEDED', `samples is ${samples}, and the limit is ${LIMITS.bootstrapSamples}.`);
  }
  return { level, samples, seed: request.seed ?? DEFAULT_BOOTSTRAP.seed };
}
