import { join } from 'node:path';

export interface FolderLayout {
  /** The Postgres data directory. */
  data: string;
  /** Locked by the operating system for as long as the host runs, and released however it ends. */
  lock: string;
  /** Holds the path of the socket that the host listens on. */
  address: string;
}

export function folderLayout(folder: string): FolderLayout {
  return { data: join(folder, 'postgres'), lock: join(folder, 'host.lock'), address: join(folder, 'host.address') };
}
