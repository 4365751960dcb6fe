/** Acts on a screen's own keys, named by their place. Only the arrows and the page keys repeat. */
export function runShortcut(event: KeyboardEvent, shortcuts: Record<string, () => unknown>): void {
  const shortcut = shortcuts[event.code];
  if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat || /^(Arrow|Page)/.test(event.code)) shortcut();
}
