// The keys that practice takes before the game does.

import { isInPanel, keymap } from '../../input/keymap';
import { actionOf } from '../../input/play-keys';
import { backend } from '../../ipc';
import { app } from '../../state.svelte';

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
  if (command) void backend.practise(command);
  else if (actionOf(event, keymap('keys'))) return false;
  else if (event.key === 'Tab')
    document.querySelector<HTMLElement>('[data-panel] button:enabled')?.focus();
  else if (event.key === 'Enter' && !event.repeat)
    document.querySelector<HTMLElement>('[data-panel] .primary')?.click();
  else return turnsPage(event, page);
  return true;
}
