import { Presets, SingleBar } from 'cli-progress';
import type { Progress } from '../domain/progress.js';

/** Shows one task at a time on standard error: as a bar on a terminal, otherwise as a line now and then. */
export class ProgressBar {
  private current: { task: string; bar: SingleBar } | null = null;

  readonly report = ({ task, done, total }: Progress): void => {
    if (this.current?.task !== task) {
      this.stop();
      if (done >= total) return;
      const format = '{task} [{bar}] {percentage}% of {total}, {eta_formatted} left';
      const options = {
        format,
        barsize: 24,
        etaBuffer: 200,
        noTTYOutput: true,
        notTTYSchedule: 5000,
        linewrap: null,
        gracefulExit: false,
      };
      this.current = { task, bar: new SingleBar(options, Presets.legacy) };
      this.current.bar.start(total, done, { task });
    }
    this.current.bar.setTotal(total);
    this.current.bar.update(done);
    if (done >= total) this.stop();
  };

  stop(): void {
    this.current?.bar.stop();
    this.current = null;
  }
}
