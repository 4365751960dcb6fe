// The keys that practice takes before the game does.

import type { AllClearCommand } from '../../bindings';
import { actionsOf } from '../../input/bindings';
import { isInPanel, keymap } from '../../input/keymap';
import { actionOf } from '../../input/play-keys';
import { backend } from '../../ipc';
import { app } from '../../state.svelte';

const ALL_CLEAR_KEYS: Record<string, AllClearCommand> = {
  KeyG: 'toggle_chances',
  KeyN: 'new_bag',
};

/** The keys of a tool for all-clears, without those that the player has bound to something else. */
export function allClearKeys(command: AllClearCommand): string[] {
  const isFree = (code: string): boolean => actionsOf(app.settings.keys, code).length === 0;
  return Object.keys(ALL_CLEAR_KEYS).filter(
    (code) => ALL_CLEAR_KEYS[code] === command && isFree(code),
  );
}

/** Ctrl+Z and its kin go by letter, as everywhere else, and by place on a layout with no Z. */
function historyCommand(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toUpperCase()
    : event.code.replace('Key', '');
  if (!(event.ctrlKey || event.metaKey)) return undefined;
  if (letter === 'Z') return event.shiftKey ? 'redo' : 'undo';
  return letter === 'Y' ? 'redo' : undefined;
}

function turnsPage(event: KeyboardEvent, page: number | undefined): boolean {
  const by = { PageUp: -1, PageDown: 1 }[event.code];
  if (!by || page === undefined) return false;
  void backend.practise({ page: Math.max(0, page + by) });
  return true;
}

/** Acts on a key of the editor, and returns whether it was one. `page` is that of the open link. */
export function editorKey(event: KeyboardEvent, page: number | undefined): boolean {
  if (event.code !== 'Escape') return turnsPage(event, page);
  if (!event.repeat) void backend.practise('leave');
  return true;
}

/** The same beside the board. */
export function practiceKey(event: KeyboardEvent, page: number | undefined): boolean {
  if (app.scope !== 'play') return false;
  if (isInPanel()) {
    if (event.code !== 'Escape') return false;
    (document.activeElement as HTMLElement).blur();
    return true;
  }
  const command = historyCommand(event);
  const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
  const tool = isPlain ? ALL_CLEAR_KEYS[event.code] : undefined;
  if (command) void backend.practise(command);
  else if (actionOf(event, keymap('keys'))) return false;
  else if (tool) void backend.practiseAllClear(tool);
  else if (event.key === 'Tab')
    document.querySelector<HTMLElement>('[data-panel] button:enabled')?.focus();
  else if (event.key === 'Enter' && !event.repeat)
    document.querySelector<HTMLElement>('[data-panel] .primary')?.click();
  else return turnsPage(event, page);
  return true;
}
