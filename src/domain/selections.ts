import { POLICIES, type Policy, type Selection } from './matching.js';

export function byPolicy<T>(valueOf: (policy: Policy) => T): Record<Policy, T> {
  return Object.fromEntries(POLICIES.map((policy) => [policy, valueOf(policy)])) as Record<Policy, T>;
}

/** The policy with every threshold that it has at one value. */
export function selectionAt(policy: Policy, threshold: number): Selection {
  return {
    policy,
    threshold: policy === 'BEST_MATCH' ? null : threshold,
    upperThreshold: policy === 'DUAL_THRESHOLD' ? threshold : null,
  };
}
