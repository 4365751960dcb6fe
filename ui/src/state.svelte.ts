// What the page knows: the backend's latest word. Which screen is open is part of that.

import { flushSync } from 'svelte';
import type {
  Changes,
  Mode,
  NextGame,
  Preferences,
  Scope,
  ScreenKind,
  Settings,
  Snapshot,
  Standing,
  View,
} from './bindings';
import { backend, inTurn, onChanges, type SettingsPatch } from './ipc';
import { Live } from './live.svelte';

class AppState {
  readonly #live = new Live<Snapshot>();
  // They are filled by `connect` and `refresh`, before anything is mounted.
  readonly snapshot = this.#live.current;
  preferences: Preferences = $state.raw() as unknown as Preferences;

  /** The screen that has just closed over the one now showing, whose button gets the focus back. */
  cameFrom: ScreenKind | undefined;
  /** The last game stored in this run, which the score tables mark. */
  latest: Standing | null = $state.raw(null);

  #changesInFlight = 0;

  get settings(): Settings {
    return this.preferences.settings;
  }

  get game(): View | null {
    return this.snapshot.game;
  }

  /** What the top screen takes keys for. */
  get scope(): Scope {
    return this.snapshot.scope;
  }

  /** The screen that Back leads to. */
  get beneath(): ScreenKind | undefined {
    return this.snapshot.screens.at(-2)?.kind;
  }

  /** The backend lists one for each mode. */
  nextGame(mode: Mode): NextGame {
    return this.preferences.next_games.find(({ category }) => category.mode === mode) as NextGame;
  }

  async refresh(): Promise<void> {
    const preferences = await inTurn.preferences();
    // Each new object has the menu read its best scores again.
    if (JSON.stringify(preferences) !== JSON.stringify(this.preferences))
      this.preferences = preferences;
  }

  /** Ends when the first snapshot is there. */
  connect(): Promise<void> {
    return new Promise((resolve) => {
      void onChanges((changes) => {
        this.#show(changes);
        // Only the answer to a launch has this member, and it has all the others too.
        if ('launches' in changes.replaced) resolve();
      }).then(backend.launch);
    });
  }

  /** Saves a change. An answer that a later change has outdated is not shown, so sliders never jump. */
  async change(patch: SettingsPatch): Promise<void> {
    // A key in play must not wait for the disk.
    const lane = this.scope === 'play' ? backend : inTurn;
    this.#changesInFlight += 1;
    const preferences = await lane.changeSettings(patch).finally(() => {
      this.#changesInFlight -= 1;
    });
    if (this.#changesInFlight === 0) this.preferences = preferences;
  }

  #show(changes: Changes): void {
    const before = this.snapshot.screens;
    this.#live.apply(changes);
    if ('visit' in changes.replaced) this.cameFrom = before?.[this.snapshot.screens?.length]?.kind;
    this.latest = this.snapshot.result?.standing ?? this.latest;
    // Draws now, without waiting for an animation frame.
    flushSync();
  }
}

export const app = new AppState();
