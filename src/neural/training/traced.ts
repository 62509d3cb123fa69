/** A value that has been added to a graph, with the means to add its step of the reverse pass. */
export interface Traced {
  readonly output: string;
  /** From the loss's gradient by the output, its gradient by the input. */
  pullBack(gradient: string): string;
}
