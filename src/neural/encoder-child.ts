// The entry point of the encoder's process. Its arguments are the checkpoint's folder and the token limit.
import type { EncoderReply, EncoderRequest } from './encoder-messages.js';
import { EncodingQueue } from './encoding-queue.js';

const [folder, maxTokens] = process.argv.slice(2);
let queue: Promise<EncodingQueue> | undefined;

async function openQueue(): Promise<EncodingQueue> {
  // Imported here so that a platform without a native binary gets a reply that says so.
  const { loadEncoder } = await import('./load-encoder.js');
  return new EncodingQueue(await loadEncoder(folder, Number(maxTokens)));
}

function reply(message: EncoderReply): void {
  // Sending fails only when the parent is gone, which ends this process anyway.
  process.send?.(message, () => {});
}

async function answer({ id, texts }: EncoderRequest): Promise<void> {
  try {
    queue ??= openQueue();
    const vectors = await (await queue).encode(texts, (done) => reply({ id, kind: 'progress', done }));
    reply({ id, kind: 'vectors', vectors });
  } catch (error) {
    reply({ id, kind: 'failure', cause: error instanceof Error ? error.message : String(error) });
  }
}

process.on('message', (request: EncoderRequest) => void answer(request));
// The channel closes however the parent ends, SIGKILL included.
process.on('disconnect', () => process.exit());
// Ctrl-C reaches the whole process group, and the parent may want to finish its requests first.
process.on('SIGINT', () => {});
