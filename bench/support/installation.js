import { Pool } from 'undici';
import { inCheckout, scratchFolder } from './folders.js';
import { printed, run, start } from './programs.js';

const CLI = inCheckout('dist/src/cli/main.js');

/** kpgraph as a user runs it: on the given Postgres database, or else on a new embedded one. */
export class Installation {
  constructor(databaseUrl = '') {
    this.env = { DATABASE_URL: databaseUrl, KPGRAPH_DATA: scratchFolder() };
  }

  /** A command's output and seconds. `options` are those of `run`. */
  run(args, options = {}) {
    return run(process.execPath, [CLI, ...args], { ...options, env: { ...this.env, ...options.env } });
  }

  serve(env = {}) {
    return GraphqlServer.of(start(process.execPath, [CLI, 'serve', '--port', '0'], { env: { ...this.env, ...env } }));
  }
}

/** A started program that answers GraphQL over HTTP. */
export class GraphqlServer {
  // Far cheaper than fetch or node:http, which matters to a load that shares its cores with the server.
  #connections;
  #program;

  /** Waits until the program prints its address. */
  static async of(program) {
    const [url] = await printed(program, /http:\S+?(?=\/graphql)/);
    return new GraphqlServer(url, program);
  }

  constructor(url, program) {
    this.url = url;
    this.pid = program.child.pid;
    this.#program = program;
    this.#connections = new Pool(url, { headersTimeout: 0, bodyTimeout: 0 });
  }

  /** The response to a request's JSON, unparsed. */
  post(body) {
    return new Promise((resolve, reject) => {
      const chunks = [];
      this.#connections.dispatch(
        { path: '/graphql', method: 'POST', headers: ['content-type', 'application/json'], body },
        {
          onRequestStart() {},
          onResponseData: (_, chunk) => chunks.push(chunk),
          onResponseEnd: () => resolve(Buffer.concat(chunks).toString()),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  }

  /** Throws on errors. */
  async query(query, variables) {
    const { data, errors } = JSON.parse(await this.post(JSON.stringify({ query, variables })));
    if (errors) throw new Error(JSON.stringify(errors));
    return data;
  }

  async stop() {
    await this.#connections.destroy();
    await this.#program.stop();
  }
}
