import { expect } from 'vitest';

/** There is no pad to press, so its events are handed to the page as the backend would. */
export function padOf(game, pad = 0) {
  const send = (detail) =>
    game.browser.execute(
      (detail) => document.body.dispatchEvent(new CustomEvent('pad', { detail, bubbles: true })),
      detail,
    );
  const set = (control, pressed) => send({ kind: 'changed', pad, control, pressed });
  const tap = async (...controls) => {
    for (const control of controls)
      for (const pressed of [true, false]) await set(control, pressed);
  };
  const goTo = async (name, control) => {
    for (let taps = 0; taps < 40 && !(await game.focused()).startsWith(name); taps += 1)
      await tap(control);
    expect(await game.focused()).toContain(name);
  };
  return { set, tap, goTo, unplug: () => send({ kind: 'unplugged', pad }) };
}
