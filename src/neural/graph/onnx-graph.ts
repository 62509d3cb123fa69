import { create, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as AttributeType,
  type AttributeProtoSchema,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataType as DataType,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from 'onnx-buf';

type Attributes = Record<string, { int: number } | { ints: readonly number[] } | { float: number }>;
type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;

/** The domain of ONNX Runtime's fused operators. */
const FUSED_DOMAIN = 'com.microsoft';

const DATA_TYPES = {
  Float32Array: DataType.FLOAT,
  Int8Array: DataType.INT8,
  Uint8Array: DataType.UINT8,
  BigInt64Array: DataType.INT64,
};

/** Builds an ONNX model node by node. Values go by name, and a method that makes a value returns its name. */
export class OnnxGraph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  private readonly inputs = new Map<string, MessageInitShape<typeof ValueInfoProtoSchema>>();

  /** Declaring an input again changes nothing. */
  input(name: string, type: 'int32' | 'float32'): string {
    this.inputs.set(name, describeValue(name, type === 'int32' ? DataType.INT32 : DataType.FLOAT));
    return name;
  }

  constant({ shape, values }: { shape: readonly number[]; values: Values }): string {
    const name = `constant${this.constants.length}`;
    const rawData = new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength);
    this.constants.push({ name, dims: shape.map(BigInt), dataType: DATA_TYPES[values[Symbol.toStringTag]], rawData });
    return name;
  }

  scalar(value: number): string {
    return this.constant({ shape: [], values: Float32Array.of(value) });
  }

  /** A constant list, such as a shape or axes. */
  integers(...values: number[]): string {
    return this.constant({ shape: [values.length], values: BigInt64Array.from(values, BigInt) });
  }

  /** `operator` is a standard one, or a fused one with its domain, as in "com.microsoft.Gelu". */
  node(operator: string, inputs: string[], attributes: Attributes = {}): string {
    return this.nodeWithOutputs(operator, inputs, 1, attributes)[0];
  }

  nodeWithOutputs(operator: string, input: string[], outputCount: number, attributes: Attributes): string[] {
    const opType = operator.slice(operator.lastIndexOf('.') + 1);
    const output = Array.from({ length: outputCount }, (_, index) => `${opType}${this.nodes.length}.${index}`);
    const attribute = Object.entries(attributes).map(([name, value]) => describeAttribute(name, value));
    const domain = operator.startsWith(FUSED_DOMAIN) ? FUSED_DOMAIN : '';
    this.nodes.push({ name: output[0], domain, opType, input, output, attribute });
    return [...output];
  }

  /** A matrix product, scaled, of the factors or their transposes. */
  product(a: string, b: string, { transposeA = false, transposeB = false, scale = 1 } = {}): string {
    const attributes = { transA: { int: Number(transposeA) }, transB: { int: Number(transposeB) } };
    return this.node('com.microsoft.FusedMatMul', [a, b], { ...attributes, alpha: { float: scale } });
  }

  /** Over the last axis, which is kept with length 1. */
  reduce(kind: 'Sum' | 'Mean' | 'Max' | 'L2', input: string): string {
    return this.node(`Reduce${kind}`, [input, this.integers(-1)]);
  }

  /** A size of 0 keeps that of the input, and -1 takes the rest. */
  reshape(input: string, ...shape: number[]): string {
    return this.node('Reshape', [input, this.integers(...shape)]);
  }

  serialize(floatOutputs: readonly string[]): Uint8Array {
    const model = create(ModelProtoSchema, {
      irVersion: 9n,
      opsetImport: [
        { domain: '', version: 18n },
        { domain: FUSED_DOMAIN, version: 1n },
      ],
      graph: {
        name: 'encoder',
        node: this.nodes,
        initializer: this.constants,
        input: [...this.inputs.values()],
        output: floatOutputs.map((name) => describeValue(name, DataType.FLOAT)),
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function describeValue(name: string, elemType: DataType): MessageInitShape<typeof ValueInfoProtoSchema> {
  return { name, type: { value: { case: 'tensorType', value: { elemType } } } };
}

function describeAttribute(name: string, value: Attributes[string]): MessageInitShape<typeof AttributeProtoSchema> {
  if ('int' in value) return { name, type: AttributeType.INT, i: BigInt(value.int) };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}
