import { createHash } from 'node:crypto';

/** A SHA-256 of plain data, which may hold typed arrays. */
export function digest(value: unknown): string {
  const json = JSON.stringify(value, (_, part: unknown) =>
    ArrayBuffer.isView(part) ? sha256(new Uint8Array(part.buffer, part.byteOffset, part.byteLength)) : part,
  );
  return sha256(json);
}

function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
