import { isIP } from 'node:net';
import type { IncomingHttpHeaders } from 'node:http';

export function isLoopback(hostname: string): boolean {
  const name = hostname.toLowerCase();
  return ['localhost', '::1', '[::1]'].includes(name) || (isIP(name) === 4 && name.startsWith('127.'));
}

/**
 * Why a request is refused, or null. A web page elsewhere can make a browser call a local server: directly, which
 * Origin gives away, or through a name of its own that resolves to this machine, which Host does.
 */
export function refusalOf({ host = '', origin }: IncomingHttpHeaders): string | null {
  if (!isLoopback(host.replace(/:\d+$/, '')))
    return 'The Host header must name this machine: localhost, 127.0.0.1 or [::1].';
  return origin === undefined || origin === `http://${host}`
    ? null
    : 'Requests from pages of another origin are refused.';
}
