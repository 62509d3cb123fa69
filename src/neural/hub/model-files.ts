export const CONFIG_FILE = 'config.json';
export const TOKENIZER_CONFIG_FILE = 'tokenizer_config.json';
export const TOKENIZER_FILE = 'tokenizer.json';
export const WEIGHTS_FILE = 'model.safetensors';
export const EXPORTED_FILE = 'onnx/model.onnx';

/** A model has these, and then its weights or its exported graph. */
export const COMMON_FILES = [CONFIG_FILE, TOKENIZER_CONFIG_FILE, TOKENIZER_FILE];
