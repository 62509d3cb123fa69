import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { connect, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { KpgraphError } from '../../domain/errors.js';
import { folderLayout } from './folder-layout.js';

/** Postgres's SSLRequest. Its answer shows that the host has accepted this connection and will stay for it. */
const GREETING = Buffer.from([0, 0, 0, 8, 0x04, 0xd2, 0x16, 0x2f]);
const GIVE_UP_MILLISECONDS = 120_000;
const POLL_MILLISECONDS = 20;

interface Link {
  socket: Socket;
  address: string;
}

/** Finds or starts the host of an embedded database, and keeps it running until `close`. */
export class HostLink {
  private link: Promise<Link> | null = null;

  constructor(private readonly folder: string) {}

  /** A socket for the `pg` driver: whatever address it is told, it connects to the host, restarting it if need be. */
  readonly createSocket = (): Socket => {
    const socket = new Socket();
    const connectTo = socket.connect.bind(socket);
    socket.connect = (): Socket => {
      this.open().then(
        ({ address }) => connectTo(address),
        (error: Error) => socket.destroy(error),
      );
      return socket;
    };
    return socket;
  };

  open(): Promise<Link> {
    this.link ??= this.reachHost().then(
      (link) => {
        link.socket.once('close', () => (this.link = null));
        return link;
      },
      (error: Error) => {
        this.link = null;
        throw new KpgraphError(
          'DATABASE_UNAVAILABLE',
          `Cannot open the embedded database in ${this.folder}: ${error.message}. ` +
            'Set KPGRAPH_DATA to a folder that you can write to, or DATABASE_URL to a Postgres server.',
        );
      },
    );
    return this.link;
  }

  /** If no other process uses the folder, it is closed by the time that this resolves. */
  async close(): Promise<void> {
    const link = await this.link?.catch(() => null);
    if (link) await new Promise((resolve) => link.socket.end().once('close', resolve));
  }

  private async reachHost(): Promise<Link> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const deadline = Date.now() + GIVE_UP_MILLISECONDS;
    const state: { starting: boolean; failure?: string } = { starting: false };
    while (Date.now() < deadline) {
      const link = await this.greetHost().catch(() => null);
      if (link) return link;
      if (state.failure !== undefined) throw new Error(state.failure);
      if (!state.starting) {
        state.starting = true;
        void this.runHost().then((failure) => Object.assign(state, { starting: false, failure }));
      }
      await sleep(POLL_MILLISECONDS);
    }
    throw new Error('another process holds it and does not answer');
  }

  private async greetHost(): Promise<Link | null> {
    const address = await readFile(folderLayout(this.folder).address, 'utf8');
    if (address === '') return null;
    const socket = connect(address).on('error', () => socket.destroy());
    socket.write(GREETING);
    await Promise.race([once(socket, 'data'), once(socket, 'close')]);
    return socket.destroyed ? null : { socket, address };
  }

  /** Resolves when the host has ended: with its complaint, if it failed. */
  private async runHost(): Promise<string | undefined> {
    const entry = createRequire(import.meta.url).resolve('#built/store/embedded/host-process.js');
    const host = spawn(process.execPath, [entry, this.folder], {
      cwd: this.folder,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
      windowsHide: true,
    });
    host.unref();
    (host.stderr as Socket).unref();
    try {
      const [complaint] = await Promise.all([text(host.stderr), once(host, 'exit')]);
      return host.exitCode === 0 ? undefined : complaint.trim().slice(-500) || 'its process was killed';
    } catch (error) {
      return (error as Error).message;
    }
  }
}
