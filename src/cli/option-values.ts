import { InvalidArgumentError } from 'commander';
import { LABEL_SOURCES } from '../domain/labels.js';
import { CONSOLIDATIONS, PAPER_PROTOCOL, type ProtocolOverrides } from '../domain/protocol.js';

export type Assignment = [name: string, value: string];

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function collectAssignment(text: string, earlier: Assignment[] = []): Assignment[] {
  const at = text.indexOf('=');
  if (at < 1) throw new InvalidArgumentError('It must have the form NAME=VALUE.');
  return [...earlier, [text.slice(0, at).trim(), text.slice(at + 1)]];
}

export function wholeNumber(least: number, most = 2 ** 31 - 1): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function decimalNumber(text: string): number {
  if (text.trim() !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError('It must be a number, such as 0.6.');
}

export function share(text: string): number {
  const value = decimalNumber(text);
  if (value >= 0 && value < 1) return value;
  throw new InvalidArgumentError('It must be a share below 1, such as 0.25.');
}

/** In any letter case. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((known) => known.toLowerCase() === text.toLowerCase().replaceAll('-', '_'));
    if (name) return name;
    throw new InvalidArgumentError(`It must be one of: ${names.join(', ')}.`);
  };
}

const WHOLE_SETTINGS = ['minSharedJudgments', 'minPartners', 'minJudgments', 'maxIterations'];

/** Such as minJudgments=3. */
export function collectProtocol(text: string, earlier: ProtocolOverrides = {}): ProtocolOverrides {
  const [[given, value]] = collectAssignment(text);
  const name = oneOf(Object.keys(PAPER_PROTOCOL))(given);
  if (name === 'consolidation') return { ...earlier, consolidation: oneOf(CONSOLIDATIONS)(value) };
  if (name === 'labelSource') {
    const source = oneOf([...LABEL_SOURCES, 'AUTO'] as const)(value);
    return { ...earlier, labelSource: source === 'AUTO' ? null : source };
  }
  return { ...earlier, [name]: (WHOLE_SETTINGS.includes(name) ? wholeNumber(0) : decimalNumber)(value) };
}
