// The entry point of the process that computes gradients.
import { serveParent } from '../process/serve-parent.js';
import type { GradientSetup } from './open-gradient-service.js';

serveParent(async (setup: GradientSetup) => (await import('./open-gradient-service.js')).openGradientService(setup));
