import { app } from '../../state.svelte';
import { text } from '../../text';

/** Names the screen that leaving practice leads to. */
export function wayBack(): string {
  const { beneath } = app;
  return beneath === 'review' || beneath === 'replay'
    ? text.practice.backTo[beneath]
    : text.result.menu;
}
