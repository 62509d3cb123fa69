/** Roughly what a small object, or a typed array apart from its contents, takes. */
export const OBJECT_BYTES = 150;

export function byteSize(...arrays: ArrayBufferView[]): number {
  return arrays.reduce((bytes, array) => bytes + OBJECT_BYTES + array.byteLength, OBJECT_BYTES);
}
