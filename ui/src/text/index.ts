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

const idOf = (group: string, name: string): string => (group ? `${group}-${name}` : name);

function say(group: string, name: string, values: Values = {}): string {
  const { bundle } = current;
  const id = idOf(group, name);
  const pattern = bundle.getMessage(group)?.attributes[name] ?? bundle.getMessage(id)?.value ?? id;
  const variables = Object.entries(values).map(([variable, value]) => [
    variable,
    typeof value === 'number' ? new Amount(value) : value,
  ]);
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

/** A group is made when it is first read, since a start needs few of them. */
function wordsOf(shape: object, group: string): object {
  const words = {};
  for (const [name, part] of Object.entries(shape)) {
    let inner: object | undefined;
    const get = (): unknown => {
      if (Array.isArray(part) && part.length === 0) return say(group, name);
      inner ??= Array.isArray(part)
        ? (values: Values) => say(group, name, values)
        : wordsOf(part, idOf(group, name));
      return inner;
    };
    Object.defineProperty(words, name, { enumerable: true, get });
  }
  return words;
}

export const text = wordsOf(MESSAGES, '') as Words<typeof MESSAGES>;

/** Those that are not empty, one after the other. */
export const sentences = (...all: string[]): string =>
  all.reduce(
    (first, second) => (first && second ? text.sentences({ first, second }) : first + second),
    '',
  );
