import { app } from '../../state.svelte';
import { text } from '../../text';

/** Names the screen that leaving practice leads to. */
export function wayBack(): string {
  return text.practice.backTo[app.beneath ?? 'menu'] ?? text.result.menu;
}
