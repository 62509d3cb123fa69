import { once } from 'node:events';
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface MockHub {
  endpoint: string;
  requests: IncomingMessage[];
  respond: RequestListener;
  close(): void;
}

export async function startMockHub(respond: RequestListener): Promise<MockHub> {
  const server = createServer((request, response) => {
    hub.requests.push(request);
    hub.respond(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub: MockHub = {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests: [],
    respond,
    close: () => server.close().closeAllConnections(),
  };
  return hub;
}
