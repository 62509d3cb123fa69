/** The system's codes for a socket that is gone, and Postgres's for a server that is stopping or starting. */
const CODES = /^(ECONNREFUSED|ECONNRESET|EPIPE|57P0[123])$/;

/** The driver gives no code for a connection that ends in the middle of a statement. */
export function isConnectionLoss(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return CODES.test((error as NodeJS.ErrnoException).code ?? '') || error.message.startsWith('Connection terminated');
}
