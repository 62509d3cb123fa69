import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export const FAMILIES = ['bert', 'roberta', 'mpnet'] as const;
type Family = (typeof FAMILIES)[number];

export const TINY_MAX_TOKENS = 150;
const WIDTH = 8;
const HEADS = 2;
const LAYERS = 2;
const POSITIONS = TINY_MAX_TOKENS + 2;
const VOCABULARY = ['<s>', '<pad>', '</s>', '<unk>', ...'abcdefgh'];

/** Writes a tiny encoder that transformers can load too. Its weights are arbitrary, and always the same. */
export async function writeTinyCheckpoint(family: Family, folder: string): Promise<string> {
  const config = {
    model_type: family,
    hidden_act: 'gelu',
    hidden_size: WIDTH,
    intermediate_size: 2 * WIDTH,
    num_attention_heads: HEADS,
    num_hidden_layers: LAYERS,
    max_position_embeddings: POSITIONS,
    layer_norm_eps: 1e-5,
    pad_token_id: 1,
    vocab_size: VOCABULARY.length,
  };
  const tokenizer = {
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: 'WhitespaceSplit' },
    model: {
      type: 'WordPiece',
      unk_token: '<unk>',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(VOCABULARY.map((token, id) => [token, id])),
    },
    post_processor: { type: 'BertProcessing', cls: ['<s>', 0], sep: ['</s>', 2] },
    decoder: null,
  };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'config.json'), JSON.stringify(config));
  await writeFile(join(folder, 'tokenizer.json'), JSON.stringify(tokenizer));
  await writeFile(join(folder, 'tokenizer_config.json'), '{}');
  await writeFile(join(folder, 'model.safetensors'), toSafetensors(tensorShapes(family)));
  return folder;
}

function tensorShapes(family: Family): Map<string, number[]> {
  const shapes = new Map<string, number[]>();
  const root = family === 'roberta' ? 'roberta.' : '';
  const table = (name: string, ...shape: number[]) => shapes.set(`${root}${name}.weight`, shape);
  const module = (name: string, ...shape: number[]) => table(name, ...shape).set(`${root}${name}.bias`, [shape[0]]);
  table('embeddings.word_embeddings', VOCABULARY.length, WIDTH);
  table('embeddings.position_embeddings', POSITIONS, WIDTH);
  if (family === 'mpnet') table('encoder.relative_attention_bias', 32, HEADS);
  else table('embeddings.token_type_embeddings', 2, WIDTH);
  module('embeddings.LayerNorm', WIDTH);
  const [norm, ...projections] =
    family === 'mpnet'
      ? ['LayerNorm', 'attn.q', 'attn.k', 'attn.v', 'attn.o']
      : ['output.LayerNorm', 'self.query', 'self.key', 'self.value', 'output.dense'];
  for (let index = 0; index < LAYERS; index++) {
    const layer = `encoder.layer.${index}`;
    for (const name of projections) module(`${layer}.attention.${name}`, WIDTH, WIDTH);
    module(`${layer}.attention.${norm}`, WIDTH);
    module(`${layer}.intermediate.dense`, 2 * WIDTH, WIDTH);
    module(`${layer}.output.dense`, WIDTH, 2 * WIDTH);
    module(`${layer}.output.LayerNorm`, WIDTH);
  }
  return shapes;
}

function toSafetensors(shapes: Map<string, number[]>): Buffer {
  const header: Record<string, object> = { __metadata__: { format: 'pt' } };
  const values: number[] = [];
  let state = 1;
  for (const [name, shape] of shapes) {
    const begin = values.length;
    for (let left = shape.reduce((a, b) => a * b); left > 0; left--) {
      state = (state * 48271) % 2147483647;
      values.push(state / 2147483647 - 0.5 + Number(name.endsWith('LayerNorm.weight')));
    }
    header[name] = { dtype: 'F32', shape, data_offsets: [4 * begin, 4 * values.length] };
  }
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  return Buffer.concat([length, json, Buffer.from(Float32Array.from(values).buffer)]);
}
