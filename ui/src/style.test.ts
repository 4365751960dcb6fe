import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test('only the root sets custom properties, which keeps WebKit’s memory flat', () => {
  const files = readdirSync('ui/src', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(css|svelte)$/.test(name),
  );
  const setsOne = (name: string) =>
    /style:--|\s--[\w-]+[:=]/.test(
      readFileSync(`ui/src/${name}`, 'utf8').replace(/^:root[^}]*}/gm, ''),
    );
  expect(files).toContain('style.css');
  expect(files.filter(setsOne)).toEqual([]);
});
