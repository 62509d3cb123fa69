import type { PinnedModel } from '../neural/hub/pinned-model.js';

export const MINILM: PinnedModel = {
  repository: 'sentence-transformers/all-MiniLM-L6-v2',
  commit: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
  files: [
    { name: 'config.json', bytes: 612, sha256: '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41' },
    {
      name: 'tokenizer_config.json',
      bytes: 350,
      sha256: 'acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b',
    },
    {
      name: 'tokenizer.json',
      bytes: 466_247,
      sha256: 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
    },
    {
      name: 'model.safetensors',
      bytes: 90_868_376,
      sha256: '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
  ],
};

export const MPNET: PinnedModel = {
  repository: 'sentence-transformers/all-mpnet-base-v2',
  commit: 'e8c3b32edf5434bc2275fc9bab85f82640a19130',
  files: [
    { name: 'config.json', bytes: 571, sha256: 'd46a3e04ded82bba22528424480697d394eeda6a27484e08c5bb2bdf5906cfa0' },
    {
      name: 'tokenizer_config.json',
      bytes: 363,
      sha256: '67f2ff7e223518e729869bb3a70f0caf8368fe549383fc11cfe2dfb42fffc268',
    },
    {
      name: 'tokenizer.json',
      bytes: 466_021,
      sha256: 'b8be2c30ba5dd723a6d5ee26d013da103d5408d92ddcb23747622f9e48f1d842',
    },
    {
      name: 'model.safetensors',
      bytes: 437_971_872,
      sha256: '78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658',
    },
  ],
};

export const NLI_MINILM: PinnedModel = {
  repository: 'cross-encoder/nli-MiniLM2-L6-H768',
  commit: 'b95119ce93d3e065de6214e38cd4a97b0f2f2c6d',
  files: [
    { name: 'config.json', bytes: 875, sha256: '8b0e41caff7567c0f53e6983f35591c3dec59507c9173ab125c5823394fb57f3' },
    {
      name: 'tokenizer_config.json',
      bytes: 330,
      sha256: 'e06f5c3c435fc0255b08b5574cd574eec685390f60c85b27f83d785eb8ecaaa1',
    },
    {
      name: 'tokenizer.json',
      bytes: 1_356_048,
      sha256: '82139106e603ee4e1d5bc99d056ccbed5a92bc24848b1b5a7137c26e00d0dbf6',
    },
    {
      name: 'model.safetensors',
      bytes: 328_499_560,
      sha256: 'ec9c5b6a08b60d7a01b465c7ed44b496244dfd1bed3274c95875a74cea89ab35',
    },
  ],
};

export const MULTILINGUAL_MINILM: PinnedModel = {
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  commit: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  files: [
    { name: 'config.json', bytes: 645, sha256: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e' },
    {
      name: 'tokenizer_config.json',
      bytes: 526,
      sha256: '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b',
    },
    {
      name: 'tokenizer.json',
      bytes: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    {
      name: 'model.safetensors',
      bytes: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  ],
};

export const BERT_BASE: PinnedModel = {
  repository: 'google-bert/bert-base-uncased',
  commit: '86b5e0934494bd15c9632b12f734a8a67f723594',
  files: [
    { name: 'config.json', bytes: 570, sha256: '7160e1553ad2ca51d8c1cb066be533db31826e12d173824c1bb0cb1a4f187d20' },
    {
      name: 'tokenizer_config.json',
      bytes: 48,
      sha256: 'a025160ef0431f1a392f6f050c1310f4c5d9fb6f275932dbccba73c4d214bf10',
    },
    {
      name: 'tokenizer.json',
      bytes: 466_062,
      sha256: 'ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98',
    },
    {
      name: 'model.safetensors',
      bytes: 440_449_768,
      sha256: '68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3',
    },
  ],
};
