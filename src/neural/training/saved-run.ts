import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { AdamState } from './adam-step.js';

export interface RunState extends AdamState {
  /** For each finished step, its examples' logits from before it learned from them. */
  readonly logits: Float32Array[];
}

/** Null if nothing usable was saved: the run then starts again. */
export async function loadRun(path: string): Promise<RunState | null> {
  try {
    return deserialize(await readFile(path)) as RunState;
  } catch {
    return null;
  }
}

/** Replaces the file in one step, so that an interruption leaves the earlier state. */
export async function saveRun(path: string, state: RunState): Promise<void> {
  const partialPath = `${path}.${randomUUID()}.partial`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(partialPath, serialize(state));
  await rename(partialPath, path);
}
