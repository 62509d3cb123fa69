// The entry point of an encoder's process.
import { serveParent } from '../process/serve-parent.js';
import type { EncoderSetup } from './open-encoder-service.js';

serveParent(async (setup: EncoderSetup) => (await import('./open-encoder-service.js')).openEncoderService(setup));
