// What the page knows: the backend's latest word, and which screen is open.

import { flushSync } from 'svelte';
import type { Mode, NextGame, Preferences, Settings, Snapshot, Standing, View } from './bindings';
import { backend, onSnapshot, type SettingsPatch } from './ipc';
import { Live } from './live.svelte';

/** A screen that opens over the menu, the pause or the result, and goes back to it. */
export type Page = 'scores' | 'history' | 'settings' | 'help' | 'custom' | 'versus';

class AppState {
  readonly #live = new Live<Snapshot>();
  // Both are filled by `connect`, before anything is mounted.
  readonly snapshot = this.#live.current;
  preferences: Preferences = $state.raw() as unknown as Preferences;

  page: Page | null = $state(null);
  /** What was just closed over the screen now showing. A page's button gets the focus back. */
  cameFrom: Page | 'replay' | null = null;
  /** Whether the play keys go to the board beside the settings. */
  tryingOut: boolean = $state(false);
  /** The last game stored in this run, which the score tables mark. */
  latest: Standing | null = $state.raw(null);

  #changesInFlight = 0;

  get settings(): Settings {
    return this.preferences.settings;
  }

  get game(): View | null {
    return this.snapshot.game;
  }

  /** Whether a game is on screen and takes the play keys. */
  get isInPlay(): boolean {
    const phase =
      this.page || this.snapshot.replay || this.snapshot.review ? undefined : this.game?.phase.kind;
    return phase === 'countdown' || phase === 'playing' || phase === 'between_rounds';
  }

  /** The backend lists one for each mode. */
  nextGame(mode: Mode): NextGame {
    return this.preferences.next_games.find(({ category }) => category.mode === mode) as NextGame;
  }

  async refresh(): Promise<void> {
    const preferences = await backend.preferences();
    // Each new object has the menu read its best scores again.
    if (JSON.stringify(preferences) !== JSON.stringify(this.preferences))
      this.preferences = preferences;
  }

  async connect(): Promise<void> {
    let arrived = (): void => {};
    const firstSnapshot = new Promise<void>((resolve) => {
      arrived = resolve;
    });
    await onSnapshot((snapshot) => {
      this.#show(snapshot);
      arrived();
    });
    await Promise.all([this.refresh(), backend.launch()]);
    await firstSnapshot;
  }

  closePage(): void {
    this.cameFrom = this.page;
    this.page = null;
  }

  /** Saves a change. An answer that a later change has outdated is not shown, so sliders never jump. */
  async change(patch: SettingsPatch, inPlay = this.isInPlay): Promise<void> {
    this.#changesInFlight += 1;
    const preferences = await backend.changeSettings(patch, inPlay).finally(() => {
      this.#changesInFlight -= 1;
    });
    if (this.#changesInFlight === 0) this.preferences = preferences;
  }

  #show(snapshot: Snapshot): void {
    if (snapshot.number <= (this.snapshot.number ?? 0)) return;
    if (snapshot.serial !== this.snapshot.serial) this.page = null;
    if (snapshot.game?.phase.kind !== this.snapshot.game?.phase.kind) this.cameFrom = null;
    if (snapshot.replay || snapshot.review) this.cameFrom = 'replay';
    this.#live.update(snapshot);
    this.latest = this.snapshot.result?.standing ?? this.latest;
    // Draws now, without waiting for an animation frame.
    flushSync();
  }
}

export const app = new AppState();
