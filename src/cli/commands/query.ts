import { buffer } from 'node:stream/consumers';
import { KpgraphError } from '../../domain/errors.js';
import { readLocalFile } from '../local-files.js';

interface Request {
  query: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

interface Response {
  data?: Record<string, unknown> | null;
  errors?: readonly { message: string }[];
}

export async function run(
  file: string | undefined,
  options: { variables?: string; operation?: string; url?: string },
): Promise<void> {
  const variables = parseVariables(options.variables);
  const bytes = file === undefined || file === '-' ? await buffer(process.stdin) : await readLocalFile(file);
  const request = { query: new TextDecoder().decode(bytes), variables, operationName: options.operation };
  const response = await (options.url ? send(options.url, request) : runHere(request));
  process.stdout.write(`${JSON.stringify(response, null, 2)}\n`);
  const [fault] = [...(response.errors ?? []), ...(await userErrorsOf(request.query, response))];
  if (fault) throw new KpgraphError('BAD_USER_INPUT', fault.message ?? 'The response has userErrors.');
}

function parseVariables(json: string | undefined): Request['variables'] {
  try {
    const variables = JSON.parse(json ?? '{}') as unknown;
    if (variables?.constructor === Object) return variables as Request['variables'];
    throw new Error('it is no object');
  } catch (error) {
    throw new KpgraphError(
      'BAD_USER_INPUT',
      `--variables must be a JSON object, such as '{"name": "sample"}': ${(error as Error).message}.`,
    );
  }
}

async function runHere(request: Request): Promise<Response> {
  const [{ withApp }, { createApollo }] = await Promise.all([
    import('../with-app.js'),
    import('../../server/create-apollo.js'),
  ]);
  return withApp(async (app) => {
    const apollo = await createApollo(app);
    const { body } = await apollo.executeOperation(request);
    await apollo.stop();
    return (body as { singleResult: Response }).singleResult;
  });
}

async function send(address: string, request: Request): Promise<Response> {
  try {
    const url = new URL(address);
    if (url.pathname === '/') url.pathname = '/graphql';
    const reply = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(request),
    });
    const response = (await reply.json().catch(() => null)) as Response | null;
    if (response?.data || response?.errors) return response;
    throw new Error(`it answered with status ${reply.status} and no GraphQL response`);
  } catch (error) {
    const { message, cause } = error as Error & { cause?: Error };
    throw new KpgraphError(
      'BAD_USER_INPUT',
      `Cannot query ${address}: ${cause?.message || message}. Check --url, and that the server is running.`,
    );
  }
}

/** Under whatever alias the document asks for them. */
async function userErrorsOf(query: string, { data }: Response): Promise<{ message?: string }[]> {
  if (!data || !query.includes('userErrors')) return [];
  const { parse, visit } = await import('graphql/language/index.js');
  const names = new Set<string>();
  visit(parse(query), {
    Field: ({ name, alias }) => void (name.value === 'userErrors' && names.add((alias ?? name).value)),
  });
  const payloads = Object.values(data) as (Record<string, { message?: string }[] | undefined> | null)[];
  return payloads.flatMap((payload) => [...names].flatMap((name) => payload?.[name] ?? []));
}
