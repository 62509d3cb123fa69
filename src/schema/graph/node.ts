import { Field, ID, InterfaceType } from 'type-graphql';
import '../fields.js';

@InterfaceType({
  description: 'An object with a global id, by which `node` fetches it again.',
  resolveType: (node: { kind: string }) => node.kind,
})
export abstract class Node {
  @Field(() => ID, { name: 'id', description: 'Opaque, unique across types and datasets, and never reused.' })
  globalId!: string;
}
