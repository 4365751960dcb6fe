// Starting what the player has chosen on the menu, which offers the same again afterwards.

import type { Mode } from '../../bindings';
import { backend } from '../../ipc';
import { app } from '../../state.svelte';
import { hasPage } from './entries';

export const latest: { choice: Mode | 'watch'; quickGame: Mode } = {
  choice: 'marathon',
  quickGame: 'marathon',
};

export function choose(mode: Mode): void {
  latest.choice = mode;
  if (!hasPage(mode)) latest.quickGame = mode;
}

export function start(mode: Mode): void {
  choose(mode);
  if (hasPage(mode)) return void backend.open(mode);
  void (mode === 'practice' ? backend.continuePractice(app.snapshot.visit) : backend.newGame(mode));
}

export function watch(mode: Mode): void {
  latest.choice = 'watch';
  void backend.newGame(mode);
  void backend.autoplay(true);
}
