// The catalogue: every word that the window shows. The Fluent message `a-b` is `text.a.b`, and its
// attribute `c` is `text.a.b.c`. One that has variables is a function of them.

import { FluentNumber } from '@fluent/bundle';
import { MESSAGES } from '../bindings/messages';
import { current } from './current.svelte';
import { count } from './format';

type Values<Name extends string = string> = Record<Name, string | number>;

type Words<Shape> = Shape extends readonly []
  ? string
  : Shape extends readonly (infer Name extends string)[]
    ? (values: Values<Name>) => string
    : { readonly [Key in keyof Shape]: Words<Shape[Key]> };

/** It picks a plural by the language, but is written as the system's locale has it. */
class Amount extends FluentNumber {
  override toString(): string {
    return count(this.value);
  }
}

function say(group: string[], name: string, values: Values = {}): string {
  const { bundle } = current;
  const id = [...group, name].join('-');
  const pattern =
    bundle.getMessage(group.join('-'))?.attributes[name] ?? bundle.getMessage(id)?.value ?? id;
  const variables = Object.entries(values).map(([variable, value]) => [
    variable,
    typeof value === 'number' ? new Amount(value) : value,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

function wordsOf(shape: object, group: string[]): object {
  const words: Record<string, unknown> = {};
  for (const [name, part] of Object.entries(shape)) {
    if (!Array.isArray(part)) words[name] = wordsOf(part, [...group, name]);
    else if (part.length > 0) words[name] = (values: Values) => say(group, name, values);
    else Object.defineProperty(words, name, { enumerable: true, get: () => say(group, name) });
  }
  return words;
}

export const text = wordsOf(MESSAGES, []) as Words<typeof MESSAGES>;

/** Those that are not empty, one after the other. */
export const sentences = (...all: string[]): string =>
  all.reduce(
    (first, second) => (first && second ? text.sentences({ first, second }) : first + second),
    '',
  );
