let looks = 0;

/**
 * Nodes give out through this all that a new judgment changes about them. Requests share the nodes, so a look cannot be
 * traced to one. But an answer during whose making nobody looked depends on none of it.
 */
export function watched<T>(value: T): T {
  looks++;
  return value;
}

export function countLooks(): number {
  return looks;
}
