// The only file that knows about Tauri. `src-tauri/src/commands` is the other end.

import { invoke } from '@tauri-apps/api/core';
import { listen } from '@tauri-apps/api/event';
import type { Changes, PadEvent, Settings } from './bindings';
import { appCommands, type Call, storageCommands, windowCommands } from './bindings/commands';
import { inOrder } from './in-order';

/** Tauri promises no order between commands, so one of a lane is in flight and the rest wait. */
function lane(): Call {
  const enqueue = inOrder();
  return (command, args) => enqueue(() => invoke(command, args));
}

const play = lane();
/** Apart from `play`, so that a busy database never holds up a key. */
const records = lane();

/** Some of the settings. A group of them, such as `handling`, may be partial too. `null` unsets. */
export type SettingsPatch = { [Name in keyof Settings]?: Partial<Settings[Name]> | null };

export const backend = {
  ...appCommands(play),
  ...storageCommands(records),
  // Some of these wait for a file dialog, so they are in no lane.
  ...windowCommands(invoke),
};

/** In order with the keys, for what the next command depends on: a new game needs its settings. */
export const inTurn = { ...storageCommands(play), ...windowCommands(play) };

export async function onChanges(show: (changes: Changes) => void): Promise<void> {
  await listen<Changes>('changes', (event) => show(event.payload));
}

/** For when the system, and not the page, has switched it. */
export async function onFullScreen(follow: (isOn: boolean) => void): Promise<void> {
  await listen<boolean>('full_screen', ({ payload }) => follow(payload));
}

/** Passes each event of a gamepad on to the window, as `pad`, like those of the keyboard. */
export async function relayPads(): Promise<void> {
  await listen<PadEvent>('pad', ({ payload }) =>
    document.body.dispatchEvent(new CustomEvent('pad', { detail: payload, bubbles: true })),
  );
}

declare global {
  interface WindowEventMap {
    pad: CustomEvent<PadEvent>;
  }
}
