// The keys that practice takes before the game does.

import type { View } from '../../bindings';
import { isTyping } from '../../input/browser-habits';
import { navigate } from '../../input/navigation';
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

/** Acts on the key, if it is one of those. */
export function isForPractice(event: KeyboardEvent, { practice, phase }: View): boolean {
  const focused = document.activeElement;
  if (document.querySelector('dialog[open]')) {
    navigate(event);
  } else if (practice?.draft) {
    if (event.code === 'Escape') void backend.practise('leave');
    else if (!event.defaultPrevented && !turnsPage(event, practice.page?.index)) navigate(event);
  } else if (phase.kind === 'paused') {
    return false;
  } else if (focused instanceof HTMLElement && focused.closest('[data-panel]')) {
    if (event.code === 'Escape') focused.blur();
    else navigate(event);
  } else {
    return !isTyping() && isShortcut(event, practice?.page?.index);
  }
  return true;
}

function turnsPage(event: KeyboardEvent, page: number | undefined): boolean {
  const by = { PageUp: -1, PageDown: 1 }[event.code];
  if (!by || page === undefined) return false;
  void backend.practise({ page: Math.max(0, page + by) });
  return true;
}

function isShortcut(event: KeyboardEvent, page: number | undefined): boolean {
  const command = historyCommand(event);
  if (command) void backend.practise(command);
  else if (actionOf(event, app.settings.keys)) return false;
  else if (turnsPage(event, page)) return true;
  else if (event.key === 'Tab')
    document.querySelector<HTMLElement>('[data-panel] button:enabled')?.focus();
  else if (event.key === 'Enter' && !event.repeat)
    document.querySelector<HTMLElement>('[data-panel] .primary')?.click();
  else return false;
  event.preventDefault();
  return true;
}
