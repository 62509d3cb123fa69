export type Cell = string | number | boolean | null;

/** Postgres's ids of the element types. */
const TYPE_IDS = { boolean: 16, integer: 23, text: 25 };

export type ElementType = keyof typeof TYPE_IDS;

const HEADER_BYTES = 20;
const MOST_BYTES_PER_UTF16_UNIT = 3;

/** A parameter in Postgres's binary form of an array, which it reads three times as fast as the text form. */
export function toBinaryArray(cells: readonly Cell[], type: ElementType): Buffer {
  const texts = type === 'text' ? cells.map((cell) => (cell === null ? '' : String(cell))) : [];
  const textBytes = MOST_BYTES_PER_UTF16_UNIT * texts.reduce((sum, text) => sum + text.length, 0);
  const bytes = Buffer.allocUnsafe(HEADER_BYTES + 8 * cells.length + textBytes);
  const [dimensions, hasNulls, firstIndex] = [1, Number(cells.includes(null)), 1];
  let at = 0;
  for (const value of [dimensions, hasNulls, TYPE_IDS[type], cells.length, firstIndex])
    at = bytes.writeInt32BE(value, at);
  cells.forEach((cell, index) => {
    const start = at + 4;
    let end = start;
    if (type === 'text') end += bytes.write(texts[index], start);
    else if (cell !== null && type === 'integer') end = bytes.writeInt32BE(cell as number, start);
    else if (cell !== null) end = bytes.writeUInt8(Number(cell), start);
    bytes.writeInt32BE(cell === null ? -1 : end - start, at);
    at = end;
  });
  return bytes.subarray(0, at);
}
