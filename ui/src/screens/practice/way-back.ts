import type { ScreenKind } from '../../bindings';
import { app } from '../../state.svelte';
import { text } from '../../text';

/** Names the screen that leaving practice leads to. */
export function wayBack(): string {
  const names: Partial<Record<ScreenKind, string>> = text.practice.backTo;
  return names[app.beneath ?? 'menu'] ?? text.result.menu;
}
