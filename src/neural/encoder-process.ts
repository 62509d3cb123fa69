import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { EncoderReply, EncoderRequest } from './encoder-messages.js';

interface PendingRequest {
  resolve: (vectors: Float32Array[]) => void;
  reject: (error: Error) => void;
  onProgress?: (done: number) => void;
}

/**
 * One child process that runs an encoder, so that native code can neither block nor crash this one. It keeps this
 * process alive only while it has work. Any failure ends it for good.
 */
export class EncoderProcess {
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private readonly pending = new Map<number, PendingRequest>();
  private nextId = 0;
  private failure: Error | null = null;

  constructor(folder: string, maxTokens: number) {
    const entryPoint = createRequire(import.meta.url).resolve('#built/neural/encoder-child.js');
    this.child = fork(entryPoint, [folder, String(maxTokens)], {
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (reply: EncoderReply) => this.receive(reply));
    this.exited = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.fail(cause);
        resolve();
      };
      this.child.on('error', (error) => end(`its process failed (${error.message})`));
      this.child.on('exit', (code, signal) => end(`its process ended with ${signal ?? `exit code ${code}`}`));
    });
  }

  get ended(): boolean {
    return this.failure !== null;
  }

  encode(texts: readonly string[], onProgress?: (done: number) => void): Promise<Float32Array[]> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const request: EncoderRequest = { id: this.nextId++, texts };
      this.pending.set(request.id, { resolve, reject, onProgress });
      this.keepAlive(true);
      this.child.send(request);
    });
  }

  /** Rejects the requests that are still running. */
  async close(): Promise<void> {
    this.keepAlive(true);
    this.fail('it was shut down');
    await this.exited;
  }

  private receive(reply: EncoderReply): void {
    const request = this.pending.get(reply.id);
    if (!request) return;
    switch (reply.kind) {
      case 'progress':
        return request.onProgress?.(reply.done);
      case 'failure':
        return this.fail(reply.cause);
      case 'vectors':
        this.pending.delete(reply.id);
        this.keepAlive(this.pending.size > 0);
        // They arrive as views of the message's buffer.
        return request.resolve(reply.vectors.map((vector) => new Float32Array(vector)));
    }
  }

  private fail(cause: string): void {
    this.failure ??= new Error(cause);
    for (const request of this.pending.values()) request.reject(this.failure);
    this.pending.clear();
    this.child.kill('SIGKILL');
  }

  private keepAlive(busy: boolean): void {
    for (const handle of [this.child, this.child.channel]) {
      if (busy) handle?.ref();
      else handle?.unref();
    }
  }
}
