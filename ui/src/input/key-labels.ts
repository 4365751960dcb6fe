// What is printed on each key, which differs from layout to layout. Keys are bound by their place.

import { SvelteMap } from 'svelte/reactivity';
import { backend } from '../ipc';
import { text } from '../text';

interface WithLayout {
  keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> };
}

/** Both by the key's code in lower case. The system gives only its first layout, so presses add to it. */
const ofLayout = new SvelteMap<string, string>();
const ofPresses = new SvelteMap<string, string>();

/** "ß" has no capital of one letter. */
const capital = (key: string): string => (key.toUpperCase().length === 1 ? key.toUpperCase() : key);

/** Asks the web view where it knows, and else the backend. */
export async function readLayout(): Promise<void> {
  const { keyboard } = navigator as WithLayout;
  const keys = keyboard ? await keyboard.getLayoutMap() : Object.entries(await backend.keyLabels());
  for (const [code, key = ''] of keys) {
    // The top row has its digits printed on it, whatever it gives without Shift.
    if (code.startsWith('Digit') || ofLayout.get(code.toLowerCase()) === capital(key)) continue;
    ofLayout.set(code.toLowerCase(), capital(key));
    ofPresses.delete(code.toLowerCase());
  }
}

/** A key that gives another letter than its label shows that the layout has changed. */
export function learnLabel({ key, code, altKey }: KeyboardEvent): void {
  const isLetter = /^\p{L}$/u.test(key) && !altKey && !/^(Digit|$)/.test(code);
  if (!isLetter || keyLabel(code) === capital(key)) return;
  ofPresses.set(code.toLowerCase(), capital(key));
  void readLayout();
}

export function keyLabel(code: string): string {
  const name = code.toLowerCase();
  const [, modifier, side] = /^(shift|control|alt)(left|right)$/.exec(name) ?? [];
  if (modifier)
    return text.twoPlayers[side === 'left' ? 'leftKey' : 'rightKey'](keyLabel(modifier));
  return (
    ofPresses.get(name) ??
    ofLayout.get(name) ??
    text.keyNames[name] ??
    code.replace(/^(?:key|digit)(.)$/i, (_, letter: string) => letter.toUpperCase())
  );
}
