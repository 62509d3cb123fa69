/** What a child process offers. A method may report how much it has done, in units of its own. */
export type Service = Record<string, (input: never, onProgress: (done: number) => void) => Promise<unknown>>;

/** The first message holds the settings from which the child makes its service. */
export type Request = { settings: unknown } | { id: number; method: string; input: unknown };

/** A call gets any number of progress reports, and then its result or a failure. */
export type Reply = { id: number } & (
  { kind: 'progress'; done: number } | { kind: 'result'; result: unknown } | { kind: 'failure'; cause: string }
);
