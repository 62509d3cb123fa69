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
import type { Weight } from './read-safetensors.js';

type Attribute = { int: number } | { ints: readonly number[] } | { float: number };

/** The domain of ONNX Runtime's fused operators. */
const FUSED_DOMAIN = 'com.microsoft';

/** Builds an ONNX model node by node. Values go by name, and a method that makes a value returns its name. */
export class OnnxGraph {
  private readonly nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];
  private readonly constants = new Map<string, MessageInitShape<typeof TensorProtoSchema>>();
  private readonly inputs = new Map<string, MessageInitShape<typeof ValueInfoProtoSchema>>();

  /** An int32 input. Declaring it again changes nothing. */
  integerInput(name: string): string {
    this.inputs.set(name, describeValue(name, DataType.INT32));
    return name;
  }

  constant(name: string, { shape, values }: Weight): string {
    const rawData = new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength);
    this.constants.set(name, { name, dims: shape.map(BigInt), dataType: DataType.FLOAT, rawData });
    return name;
  }

  /** `operator` is a standard one, or a fused one with its domain, as in "com.microsoft.Gelu". */
  node(operator: string, inputs: string[], output: string, attributes: Record<string, Attribute> = {}): string {
    return this.nodeWithOutputs(operator, inputs, [output], attributes)[0];
  }

  nodeWithOutputs(
    operator: string,
    input: string[],
    output: string[],
    attributes: Record<string, Attribute>,
  ): string[] {
    const domain = operator.startsWith(FUSED_DOMAIN) ? FUSED_DOMAIN : '';
    const opType = operator.slice(operator.lastIndexOf('.') + 1);
    const attribute = Object.entries(attributes).map(([name, value]) => describeAttribute(name, value));
    this.nodes.push({ name: output[0], domain, opType, input, output, attribute });
    return output;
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
        initializer: [...this.constants.values()],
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

function describeAttribute(name: string, value: Attribute): MessageInitShape<typeof AttributeProtoSchema> {
  if ('int' in value) return { name, type: AttributeType.INT, i: BigInt(value.int) };
  if ('ints' in value) return { name, type: AttributeType.INTS, ints: value.ints.map(BigInt) };
  return { name, type: AttributeType.FLOAT, f: value.float };
}
