import { type App, openApp } from '../services/app.js';
import { ProgressBar } from './progress-bar.js';
import { readSettings } from './settings.js';

/** Opens the database for one command, and closes it however the command ends. */
export async function withApp<T>(command: (app: App) => Promise<T>): Promise<T> {
  const progress = new ProgressBar();
  const app = await openApp({ ...readSettings(process.env), onProgress: progress.report, onDownload: progress.report });
  try {
    return await command(app);
  } finally {
    progress.stop();
    await app.close();
  }
}
