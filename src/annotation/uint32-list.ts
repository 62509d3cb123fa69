/** A list of unsigned integers whose length is not known in advance. */
export class Uint32List {
  length = 0;
  private values = new Uint32Array(16);

  push(value: number): void {
    if (this.length === this.values.length) this.grow();
    this.values[this.length++] = value;
  }

  pushRange(source: Uint32Array, from: number, to: number): void {
    while (this.length + to - from > this.values.length) this.grow();
    const { values, length } = this;
    for (let index = from; index < to; index++) values[length + index - from] = source[index];
    this.length += to - from;
  }

  toArray(): Uint32Array {
    return this.values.slice(0, this.length);
  }

  private grow(): void {
    const larger = new Uint32Array(2 * this.values.length);
    larger.set(this.values);
    this.values = larger;
  }
}
