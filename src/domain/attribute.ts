/** An argument's attributes, as name and value, sorted by name. Names are unique, and values are not blank. */
export type Attributes = readonly (readonly [name: string, value: string])[];

export function toAttributes(entries: Iterable<readonly [string, string]>): Attributes {
  return [...new Map(entries)].filter(([, value]) => value !== '').sort(([a], [b]) => (a < b ? -1 : 1));
}
