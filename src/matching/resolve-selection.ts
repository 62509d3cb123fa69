import { KpgraphError } from '../domain/errors.js';
import type { Policy, Selection } from '../domain/matching.js';
import type { Model } from './model.js';

export interface SelectionInput {
  policy?: Policy | null;
  threshold?: number | null;
  upperThreshold?: number | null;
}

/**
 * Fills in what the input leaves out from the model's tuned settings. Without a policy, one is chosen under which the
 * given thresholds have effect. A tuned threshold gives way to a given one that would cross it.
 */
export function resolveSelection(model: Pick<Model, 'defaultPolicy' | 'selections'>, input: SelectionInput): Selection {
  const policy = input.policy ?? impliedPolicy(model.defaultPolicy, input);
  const tuned = model.selections[policy];
  if (tuned.threshold === null) return tuned;
  for (const name of ['threshold', 'upperThreshold'] as const) {
    if (!Number.isFinite(input[name] ?? 0)) throw badInput(name, `must be a finite number, but is ${input[name]}.`);
  }
  if (tuned.upperThreshold === null) {
    if (input.upperThreshold != null) {
      throw badInput('upperThreshold', `has no meaning under ${policy}. Leave it out, or choose DUAL_THRESHOLD.`);
    }
    return { ...tuned, threshold: input.threshold ?? tuned.threshold };
  }
  const threshold = input.threshold ?? Math.min(tuned.threshold, input.upperThreshold ?? Infinity);
  const upperThreshold = input.upperThreshold ?? Math.max(tuned.upperThreshold, threshold);
  if (upperThreshold < threshold) {
    throw badInput('upperThreshold', `must be at least the threshold, ${threshold}, but is ${upperThreshold}.`);
  }
  return { policy, threshold, upperThreshold };
}

function impliedPolicy(defaultPolicy: Policy, { threshold, upperThreshold }: SelectionInput): Policy {
  if (upperThreshold != null) return 'DUAL_THRESHOLD';
  return threshold != null && defaultPolicy === 'BEST_MATCH' ? 'BEST_MATCH_THRESHOLD' : defaultPolicy;
}

function badInput(field: keyof SelectionInput, complaint: string): KpgraphError {
  return new KpgraphError('BAD_USER_INPUT', `${field} ${complaint}`, ['matcher', field]);
}
