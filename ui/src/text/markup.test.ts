// The pseudo-language's journey sees only the states that it reaches. This reads all the markup.

import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'svelte/compiler';
import { expect, test } from 'vitest';

/** The attributes, and the props of our controls, that are shown or read out. */
const SPOKEN =
  /^(aria-(label|description|valuetext)|alt|title|placeholder|label|about|aside|caption|detail|does|names|question|unit)$/;

/** For each kind of node, its parts that can end up on screen. Other nodes are gone through whole. */
const SHOWN_PARTS: Record<string, string[]> = {
  CallExpression: [],
  ConditionalExpression: ['consequent', 'alternate'],
  DeclarationTag: [],
  ConstTag: [],
  AttachTag: [],
  EachBlock: ['body', 'fallback'],
  IfBlock: ['consequent', 'alternate'],
  MemberExpression: [],
  RenderTag: [],
  SnippetBlock: ['body'],
  StyleDirective: [],
};

function written(node: unknown): unknown[] {
  if (!node || typeof node !== 'object') return [];
  const parts = node as Record<string, unknown>;
  const { type, name, operator, data, value } = parts;
  if (type === 'Text') return [data];
  if (type === 'Literal') return [value];
  if (type === 'TemplateElement') return Object.values(value as object).slice(0, 1);
  if (type === 'Attribute' && !SPOKEN.test(String(name))) return [];
  if (type === 'BinaryExpression' && operator !== '+') return [];
  return (SHOWN_PARTS[String(type)] ?? Object.keys(parts)).flatMap((part) => written(parts[part]));
}

const wordsIn = (markup: string): unknown[] =>
  written(parse(markup, { modern: true }).fragment).filter(
    (words) => typeof words === 'string' && /\p{L}/u.test(words),
  );

test.each([
  ['{#if a === "b"}<p class="note">OK</p>{/if}', 'OK'],
  ['<button type="button" title="Try"></button>', 'Try'],
  ['<KeyNote codes={["KeyV"]} does={a === "b" ? "fly" : text.walk} />', 'fly'],
  ['<p>{name ?? "Nobody"}</p>', 'Nobody'],
])('words written into markup are found: %s', (markup, words) => {
  expect(wordsIn(markup)).toEqual([words]);
});

test('no component has words of its own', () => {
  const files = readdirSync('ui/src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.svelte'),
  );
  expect(files).toContain('App.svelte');
  const found = files.flatMap((name) =>
    wordsIn(readFileSync(`ui/src/${name}`, 'utf8')).map((words) => `${name}: ${words}`),
  );
  expect(found).toEqual([]);
});
