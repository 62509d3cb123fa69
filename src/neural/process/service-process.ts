import { type ChildProcess, fork } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Reply, Request, Service } from './messages.js';

interface PendingRequest {
  resolve: (result: never) => void;
  reject: (error: Error) => void;
  onProgress?: (done: number) => void;
}

/**
 * One child process that runs a service, so that native code can neither block nor crash this one. It keeps this
 * process alive only while it has work. Any failure ends it for good.
 */
export class ServiceProcess<S extends Service> {
  private readonly child: ChildProcess;
  private readonly exited: Promise<void>;
  private readonly pending = new Map<number, PendingRequest>();
  private nextId = 0;
  private failure: Error | null = null;

  /** `entryPoint` is a module below src/neural that calls `serveParent`. */
  constructor(entryPoint: string, settings: unknown) {
    this.child = fork(createRequire(import.meta.url).resolve(`#built/neural/${entryPoint}`), {
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.child.on('message', (reply: Reply) => this.receive(reply));
    this.exited = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.fail(cause);
        resolve();
      };
      this.child.on('error', (error) => end(`its process failed (${error.message})`));
      this.child.on('exit', (code, signal) => end(`its process ended with ${signal ?? `exit code ${code}`}`));
    });
    this.send({ settings });
  }

  get ended(): boolean {
    return this.failure !== null;
  }

  call<Method extends keyof S & string>(
    method: Method,
    input: Parameters<S[Method]>[0],
    onProgress?: (done: number) => void,
  ): Promise<Awaited<ReturnType<S[Method]>>> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      const id = this.nextId++;
      this.pending.set(id, { resolve, reject, onProgress });
      this.keepAlive(true);
      this.send({ id, method, input });
    });
  }

  /** Rejects the requests that are still running. */
  async close(): Promise<void> {
    this.keepAlive(true);
    this.fail('it was shut down');
    await this.exited;
  }

  private send(request: Request): void {
    this.child.send(request);
  }

  private receive(reply: Reply): void {
    const request = this.pending.get(reply.id);
    if (!request) return;
    switch (reply.kind) {
      case 'progress':
        return request.onProgress?.(reply.done);
      case 'failure':
        return this.fail(reply.cause);
      case 'result':
        this.pending.delete(reply.id);
        this.keepAlive(this.pending.size > 0);
        return request.resolve(reply.result as never);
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
