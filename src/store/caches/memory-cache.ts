import { LRUCache } from 'lru-cache';

/** A slot holds one version of one thing. The version names everything that the value was computed from. */
export interface CacheKey {
  slot: string;
  version: string | number;
}

export interface Sized {
  readonly byteSize: number;
}

const BYTES_PER_ENTRY = 400;

/** What a process keeps in memory: keyed by revision, so never stale, and bounded in bytes. */
export class MemoryCache {
  private readonly entries: LRUCache<string, { version: CacheKey['version']; value: Sized }>;
  private readonly underway = new Map<string, Promise<Sized | null>>();

  constructor(maxBytes: number) {
    this.entries = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ value }, slot) => Math.ceil(value.byteSize) + 2 * slot.length + BYTES_PER_ENTRY,
    });
  }

  get<T extends Sized>({ slot, version }: CacheKey): T | undefined {
    const entry = this.entries.get(slot);
    return entry?.version === version ? (entry.value as T) : undefined;
  }

  /** Whichever version the slot holds, as a starting point for computing another. */
  anyVersion<T extends Sized>(slot: string): T | undefined {
    return this.entries.peek(slot)?.value as T | undefined;
  }

  set({ slot, version }: CacheKey, value: Sized): void {
    this.entries.set(slot, { version, value });
  }

  clear(): void {
    this.entries.clear();
  }

  /** The value of each item, computing the missing ones in one call, as `getOrFetch` does, and keeping them. */
  getMany<Item, T extends Sized>(
    items: readonly Item[],
    keyOf: (item: Item) => CacheKey,
    compute: (missing: Item[]) => Promise<T[]>,
    options?: { alone?: boolean },
  ): Promise<T>[] {
    const keep = async (missing: Item[]): Promise<T[]> => {
      const values = await compute(missing);
      missing.forEach((item, index) => this.set(keyOf(item), values[index]));
      return values;
    };
    return this.getOrFetch(items, keyOf, keep, options);
  }

  /**
   * The value of each item, fetching the missing ones in one call. What another caller is already fetching is awaited,
   * not fetched again, unless `alone` is set. It keeps nothing itself.
   */
  getOrFetch<Item, T extends Sized | null>(
    items: readonly Item[],
    keyOf: (item: Item) => CacheKey,
    fetch: (missing: Item[]) => Promise<T[]>,
    { alone = false } = {},
  ): Promise<T>[] {
    const missing: Item[] = [];
    let fetched: Promise<T[]> | undefined;
    return items.map((item) => {
      const key = keyOf(item);
      const cached = this.get<NonNullable<T>>(key);
      if (cached) return Promise.resolve(cached);
      const name = `${key.slot}@${key.version}`;
      const underway = alone ? undefined : (this.underway.get(name) as Promise<T> | undefined);
      if (underway) return underway;
      const index = missing.push(item) - 1;
      fetched ??= Promise.resolve().then(() => fetch(missing));
      const value = fetched.then((values) => values[index]).finally(() => this.underway.delete(name));
      this.underway.set(name, value);
      return value;
    });
  }
}
