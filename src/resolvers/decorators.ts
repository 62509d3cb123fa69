import { Arg, FieldResolver } from 'type-graphql';
import type { TypeOf } from '../schema/fields.js';

export function Resolves(type: TypeOf, description: string): MethodDecorator {
  return FieldResolver(type, { description });
}

export function ResolvesNullable(type: TypeOf, description: string): MethodDecorator {
  return FieldResolver(type, { description, nullable: true });
}

export function TextArg(name: string, description: string): ParameterDecorator {
  return Arg(name, () => String, { description }) as ParameterDecorator;
}
