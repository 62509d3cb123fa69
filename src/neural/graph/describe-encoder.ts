/** The fields of a checkpoint's config.json that shape its encoder. */
export interface EncoderConfig {
  model_type: string;
  hidden_act: string;
  hidden_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  layer_norm_eps: number;
  pad_token_id: number;
  max_position_embeddings?: number;
  position_embedding_type?: string;
  id2label?: Record<string, string>;
}

/**
 * One operation on activations that have a row for each token. `input`, `residual` and `output` name activations.
 * The other strings name modules of the checkpoint, whose tensors are `<module>.weight` and `<module>.bias`.
 */
export type Operation = { output: string } & (
  | { kind: 'embed'; words: string; positions: string; tokenTypes: string | null }
  /** The outputs of several modules lie side by side, so that they take one matrix product. */
  | { kind: 'linear'; input: string; modules: readonly string[]; layer: number }
  /** Its input holds queries, keys and values side by side. */
  | { kind: 'attention'; input: string; relativeBias: string | null }
  | { kind: 'gelu'; input: string }
  /** Layer normalisation of the input plus the residual. */
  | { kind: 'normalize'; input: string; residual: string | null; module: string }
);

export type OperationOf<Kind> = Extract<Operation, { kind: Kind }>;

export interface EncoderDescription {
  readonly width: number;
  readonly heads: number;
  readonly epsilon: number;
  /** Where positions count on from the padding token's id, that id; null where they count from 0. */
  readonly paddingPosition: number | null;
  /** Each reads only outputs of earlier ones, so the list can be walked backwards too. The last gives token states. */
  readonly operations: readonly Operation[];
  /** The linear module, followed by tanh, through which a classifier reads the first token. */
  readonly pooler: string | null;
  readonly classifier: string | null;
}

interface Family {
  /** A checkpoint saved with a task's head keeps its encoder under this prefix. */
  root: string;
  queryKeyValue: readonly string[];
  attentionOutput: string;
  attentionNorm: string;
  tokenTypes: string | null;
  relativeBias: string | null;
  robertaConventions: boolean;
}

const BERT: Family = {
  root: 'bert.',
  queryKeyValue: ['attention.self.query', 'attention.self.key', 'attention.self.value'],
  attentionOutput: 'attention.output.dense',
  attentionNorm: 'attention.output.LayerNorm',
  tokenTypes: 'embeddings.token_type_embeddings',
  relativeBias: null,
  robertaConventions: false,
};

const ROBERTA: Family = { ...BERT, root: 'roberta.', robertaConventions: true };

const FAMILIES = new Map<string, Family>([
  ['bert', BERT],
  ['roberta', ROBERTA],
  ['xlm-roberta', ROBERTA],
  [
    'mpnet',
    {
      root: 'mpnet.',
      queryKeyValue: ['attention.attn.q', 'attention.attn.k', 'attention.attn.v'],
      attentionOutput: 'attention.attn.o',
      attentionNorm: 'attention.LayerNorm',
      tokenTypes: null,
      relativeBias: 'encoder.relative_attention_bias',
      robertaConventions: true,
    },
  ],
]);

/** The one description of a BERT, RoBERTa or MPNet encoder, as plain data that says nothing of how it is run. */
export function describeEncoder(config: EncoderConfig, tensorNames: readonly string[]): EncoderDescription {
  const family = findFamily(config);
  if (!family) {
    throw new Error(
      `expected a model of type ${[...FAMILIES.keys()].join(', ')} with gelu and absolute positions, ` +
        `but found ${config.model_type} with ${config.hidden_act}`,
    );
  }
  const root = tensorNames.some((name) => name.startsWith(family.root)) ? family.root : '';
  const firstPresent = (...modules: string[]): string | null =>
    modules.find((module) => tensorNames.includes(`${module}.weight`)) ?? null;
  const operations: Operation[] = [
    {
      kind: 'embed',
      output: 'embedded',
      words: `${root}embeddings.word_embeddings`,
      positions: `${root}embeddings.position_embeddings`,
      tokenTypes: family.tokenTypes && root + family.tokenTypes,
    },
    { kind: 'normalize', output: 'states', input: 'embedded', residual: null, module: `${root}embeddings.LayerNorm` },
  ];
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    operations.push(...describeLayer(family, root, layer, operations[operations.length - 1].output));
  }
  return {
    width: config.hidden_size,
    heads: config.num_attention_heads,
    epsilon: config.layer_norm_eps,
    paddingPosition: family.robertaConventions ? config.pad_token_id : null,
    operations,
    pooler: firstPresent('classifier.dense', `${root}pooler.dense`),
    classifier: firstPresent('classifier.out_proj', 'classifier'),
  };
}

export function canDescribe(config: EncoderConfig): boolean {
  return findFamily(config) !== undefined;
}

/** Positions count on from the padding token's id, and the texts of a pair are parted by two separators. */
export function hasRobertaConventions(config: EncoderConfig): boolean {
  return findFamily(config)?.robertaConventions ?? false;
}

function findFamily({
  model_type,
  hidden_act,
  position_embedding_type = 'absolute',
}: EncoderConfig): Family | undefined {
  return hidden_act === 'gelu' && position_embedding_type === 'absolute' ? FAMILIES.get(model_type) : undefined;
}

function describeLayer(family: Family, root: string, layer: number, input: string): Operation[] {
  const at = (name: string): string => `${root}encoder.layer.${layer}.${name}`;
  const relativeBias = family.relativeBias && root + family.relativeBias;
  return [
    { kind: 'linear', layer, output: at('projected'), input, modules: family.queryKeyValue.map(at) },
    { kind: 'attention', output: at('attended'), input: at('projected'), relativeBias },
    { kind: 'linear', layer, output: at('mixed'), input: at('attended'), modules: [at(family.attentionOutput)] },
    { kind: 'normalize', output: at('halfway'), input: at('mixed'), residual: input, module: at(family.attentionNorm) },
    { kind: 'linear', layer, output: at('widened'), input: at('halfway'), modules: [at('intermediate.dense')] },
    { kind: 'gelu', output: at('activated'), input: at('widened') },
    { kind: 'linear', layer, output: at('narrowed'), input: at('activated'), modules: [at('output.dense')] },
    {
      kind: 'normalize',
      output: at('states'),
      input: at('narrowed'),
      residual: at('halfway'),
      module: at('output.LayerNorm'),
    },
  ];
}
