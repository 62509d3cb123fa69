/**
 * Cuts a client's bytes into Postgres protocol messages. Until the startup message has passed, a message is a length
 * and a body; after it, a type byte comes first.
 */
export async function* splitMessages(chunks: AsyncIterable<Buffer>, hasStarted: () => boolean): AsyncGenerator<Buffer> {
  let pending: Buffer[] = [];
  let available = 0;
  let needed = 5;
  for await (const chunk of chunks) {
    pending.push(chunk);
    available += chunk.length;
    while (available >= needed) {
      const bytes = pending.length === 1 ? pending[0] : Buffer.concat(pending);
      const length = hasStarted() ? 1 + bytes.readUInt32BE(1) : bytes.readUInt32BE(0);
      if (length < 5) return;
      pending = [bytes];
      needed = length;
      if (available < length) break;
      yield bytes.subarray(0, length);
      pending = [bytes.subarray(length)];
      available -= length;
      needed = 5;
    }
  }
}
