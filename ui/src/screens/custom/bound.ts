import type { Custom } from '../../bindings';
import { app } from '../../state.svelte';

/** The `value` and `onchange` of a control for one of the custom game's settings. */
export function bound<Name extends keyof Custom>(
  name: Name,
): { value: Custom[Name]; onchange: (value: Custom[Name]) => void } {
  return {
    value: app.settings.custom[name],
    onchange: (value) => void app.change({ custom: { [name]: value } }),
  };
}

/** With the key that is left out until it is chosen, so that these rules replace any others whole. */
export function inFull(custom: Custom): Custom {
  return { ...custom, attack: custom.attack ?? 'modern' };
}
