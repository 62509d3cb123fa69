import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';

/** The part of Emscripten's file system that passes calls on to Node. A directory has no descriptor. */
interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

export async function openPglite(dataDir: string): Promise<PGlite> {
  if (!existsSync(dataDir)) await create(dataDir);
  // PGlite turns fsync off with -F, and its file system ignores the call. A commit must reach the disk, so undo both.
  const database = await PGlite.create(dataDir, {
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  });
  (database.Module as unknown as { NODEFS: NodeFileSystem }).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return database;
}

/** Creates the database beside its place and then moves it there, so that an interrupted first start leaves none. */
async function create(dataDir: string): Promise<void> {
  const unfinished = `${dataDir}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, dataDir);
}
