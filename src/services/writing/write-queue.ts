/** Lines up one process's writes to a dataset, so that they do not have to poll for its lease. */
export class WriteQueue {
  private readonly last = new Map<number, Promise<unknown>>();

  run<T>(datasetId: number, write: () => Promise<T>): Promise<T> {
    const result = (this.last.get(datasetId) ?? Promise.resolve()).then(write);
    const settled: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.last.get(datasetId) === settled && this.last.delete(datasetId));
    this.last.set(datasetId, settled);
    return result;
  }
}
