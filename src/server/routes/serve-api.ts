import { setTimeout as sleep } from 'node:timers/promises';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import fastifyCors from '@fastify/cors';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { LIMITS } from '../../domain/limits.js';
import { createApollo } from '../create-apollo.js';
import { documentError } from '../guards/check-shape.js';
import { limitBodies } from '../guards/limit-bodies.js';
import { refuse } from '../refuse.js';
import type { ServerParts } from '../server-parts.js';
import { HttpRunner } from './http-runner.js';
import { ResponseCache } from './response-cache.js';

const LARGE_BODY_CHARACTERS = 2 ** 20;

declare module 'fastify' {
  interface FastifyRequest {
    /** Not in a WeakMap, whose values would keep every request alive until a full garbage collection. */
    runner: HttpRunner;
  }
}

/** GraphQL at /graphql. */
export async function serveApi(fastify: FastifyInstance, parts: ServerParts): Promise<void> {
  const { app, settings, log, admit } = parts;
  const apollo = await createApollo(app, log);
  fastify.addHook('onClose', () => apollo.stop());
  const responses = new ResponseCache(settings.responseCacheBytes);
  fastify.decorateRequest('runner');
  const askApollo = fastifyApolloHandler(apollo, {
    context: ({ runner }) => Promise.resolve({ runner }),
  }) as RouteHandlerMethod;

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
    const key = responses.keyOf(request);
    const cached = key === null ? undefined : await responses.get(key, request);
    if (cached) {
      Object.assign(request.record, { operation: cached.operation, cached: true });
      return reply.type(cached.contentType).send(cached.body);
    }
    if (!(await parseBody(request)))
      return refuse(reply, { code: 'BAD_REQUEST', message: 'The body is not valid JSON.' });
    const query = (request.body as { query?: unknown } | null | undefined)?.query;
    if (typeof query === 'string' && query.length > LIMITS.documentCharacters)
      return refuse(reply, documentError(LIMITS.documentCharacters, 'characters'));
    const runner = (request.runner = new HttpRunner(parts, request));
    const text = (await askApollo.call(fastify, request, reply)) as string;
    if (text.startsWith('{"errors"')) request.record.errorCodes = errorCodesIn(text);
    if (key === null || !runner.validity || reply.statusCode !== 200) return text;
    const body = Buffer.from(text);
    const contentType = reply.getHeader('content-type') as string;
    responses.set(key, { body, contentType, operation: request.record.operation, isValid: runner.validity });
    return body;
  }

  if (settings.origins.length > 0) {
    await fastify.register(fastifyCors, {
      origin: [...settings.origins],
      methods: ['GET', 'POST'],
      exposedHeaders: ['retry-after', 'x-request-id'],
      maxAge: 3600,
    });
  }
  // A body stays text until the cache has been asked.
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, done) => done(null, text));
  fastify.route({
    method: ['GET', 'POST'],
    url: '/graphql',
    onRequest: async (request, reply) =>
      isFromAddressBar(request) ? reply.redirect('/graphiql/') : admit(request, reply),
    preParsing: limitBodies(),
    handler,
  });
}

function isFromAddressBar({ method, url, headers }: FastifyRequest): boolean {
  return method === 'GET' && url === '/graphql' && (headers.accept?.includes('text/html') ?? false);
}

async function parseBody(request: FastifyRequest): Promise<boolean> {
  const text = request.body;
  if (typeof text !== 'string') return true;
  // Decoding a large body, parsing it and using it each take long enough for other requests to need a turn.
  const isLarge = text.length > LARGE_BODY_CHARACTERS;
  if (isLarge) await sleep(1);
  try {
    request.body = JSON.parse(text);
  } catch {
    return false;
  }
  if (isLarge) await sleep(1);
  return true;
}

function errorCodesIn(response: string): string[] {
  const { errors } = JSON.parse(response) as { errors: { extensions: { code: string } }[] };
  return [...new Set(errors.map(({ extensions }) => extensions.code))];
}
