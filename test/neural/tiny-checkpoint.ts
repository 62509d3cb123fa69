import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pinModel } from '../../src/neural/hub/pin-model.js';
import type { PinnedModel } from '../../src/neural/hub/pinned-model.js';
import { type StoredTensor, writeSafetensors } from '../../src/neural/weights/safetensors.js';
import { countElements, toFloat16 } from '../../src/neural/weights/weight.js';
import { NO_HUB } from './model-sources.js';

export const FAMILIES = ['bert', 'roberta', 'mpnet'] as const;
type Family = (typeof FAMILIES)[number];

export const TINY_MAX_TOKENS = 150;
const WIDTH = 8;
const HEADS = 2;
const LAYERS = 2;
const POSITIONS = TINY_MAX_TOKENS + 2;
const VOCABULARY = ['<s>', '<pad>', '</s>', '<unk>', ...'abcdefgh'];

export interface Variant {
  /** Adds a pooler and a classifier for natural language inference. */
  classifier?: boolean;
  /** Has float16 weights, and the names gamma and beta. */
  antique?: boolean;
}

/** Writes a tiny encoder that transformers can load too. Its weights are arbitrary, and always the same. */
export async function writeTinyCheckpoint(family: Family, folder: string, variant: Variant = {}): Promise<string> {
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
    ...(variant.classifier && { id2label: { 0: 'contradiction', 1: 'entailment', 2: 'neutral' } }),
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
  await writeFile(join(folder, 'model.safetensors'), toSafetensors(tensorShapes(family, variant), variant));
  return folder;
}

export async function pinFolder(folder: string): Promise<PinnedModel> {
  return (await pinModel(folder, NO_HUB)).model;
}

function tensorShapes(family: Family, { classifier }: Variant): Map<string, number[]> {
  const shapes = new Map<string, number[]>();
  const root = family === 'roberta' || classifier ? `${family}.` : '';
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
  if (!classifier) return shapes;
  const [pooler, last] =
    family === 'bert' ? ['bert.pooler.dense', 'classifier'] : ['classifier.dense', 'classifier.out_proj'];
  shapes.set(`${pooler}.weight`, [WIDTH, WIDTH]).set(`${pooler}.bias`, [WIDTH]);
  return shapes.set(`${last}.weight`, [3, WIDTH]).set(`${last}.bias`, [3]);
}

function toSafetensors(shapes: Map<string, number[]>, { antique }: Variant): Uint8Array {
  const tensors = new Map<string, StoredTensor>();
  let state = 1;
  for (const [name, shape] of shapes) {
    const values = new Float32Array(countElements(shape)).map(() => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647 - 0.5 + Number(name.endsWith('LayerNorm.weight'));
    });
    const oldName = name.replace('LayerNorm.weight', 'LayerNorm.gamma').replace('LayerNorm.bias', 'LayerNorm.beta');
    if (antique) tensors.set(oldName, { dtype: 'F16', shape, bytes: new Uint8Array(toFloat16(values).buffer) });
    else tensors.set(name, { dtype: 'F32', shape, bytes: new Uint8Array(values.buffer) });
  }
  return writeSafetensors(tensors, { format: 'pt' });
}
