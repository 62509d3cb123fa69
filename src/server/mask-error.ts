import { randomUUID } from 'node:crypto';
import { unwrapResolverError } from '@apollo/server/errors';
import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { explainError } from '../services/explain-error.js';

/** Logs an unexpected error, and returns all that a client may know of it. */
export function reportInternal(error: unknown): GraphQLFormattedError {
  const reference = randomUUID().slice(0, 8);
  process.stderr.write(`Internal error ${reference}: ${error instanceof Error ? error.stack : String(error)}\n`);
  return {
    message: `Internal error ${reference}. The server's log has the details.`,
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

/** Only errors that were written for users reach them. */
export function maskError(formatted: GraphQLFormattedError, error: unknown): GraphQLFormattedError {
  const cause = unwrapResolverError(error);
  const known = explainError(cause);
  if (known) return { ...formatted, message: known.message, extensions: { code: known.code } };
  const isAboutTheRequest = cause instanceof GraphQLError && formatted.extensions?.code !== 'INTERNAL_SERVER_ERROR';
  return isAboutTheRequest ? formatted : { ...formatted, ...reportInternal(cause) };
}
