// The window's commands and flags as they were released, used as a script in the page would.

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { until } from '../support/desktop.js';
import { journey } from '../support/journey.js';

const COMMANDS = JSON.parse(readFileSync('tests/released/commands.json', 'utf8'));
const OPEN_A_DIALOG = ['challenge_bot', 'export_history', 'export_replay', 'open_replay'];
const EMPTY_PAGE = 'v115@vhAAgH';

/** Starts the game over the sample scores, and listens to `state` beside its own page. */
async function connect({ start, dataDir }, flags = []) {
  copyFileSync('tests/data/scores-1.db', join(dataDir, 'scores.db'));
  const game = await start(flags);

  /** Returns before the command does, with a way to wait for its answer. */
  async function send(name, args = {}) {
    // The driver would drop the nulls of an object.
    await game.browser.execute(
      (name, args) => {
        window.outcome = null;
        window.__TAURI_INTERNALS__.invoke(name, JSON.parse(args)).then(
          (answer) => Object.assign(window, { outcome: { answer } }),
          (refusal) => Object.assign(window, { outcome: { refusal } }),
        );
      },
      name,
      JSON.stringify(args),
    );
    return async () => {
      const { answer, refusal } = await until(() => read('outcome'), `the answer to ${name}`);
      if (refusal === undefined) return answer;
      throw new Error(`${name} ${JSON.stringify(args)} was refused: ${JSON.stringify(refusal)}`);
    };
  }
  const read = async (name) =>
    JSON.parse(await game.browser.execute((name) => JSON.stringify(window[name] ?? null), name));
  const invoke = async (name, args) => (await send(name, args))();

  const handler = await game.browser.execute(() =>
    window.__TAURI_INTERNALS__.transformCallback(({ payload }) => {
      window.lastState = payload;
    }),
  );
  await invoke('plugin:event|listen', { event: 'state', target: { kind: 'Any' }, handler });

  const state = () => read('lastState');
  const becomes = (expected) => expect.poll(state).toMatchObject(expected);
  const tap = async (name, args) => {
    await invoke(name, { ...args, pressed: true });
    await invoke(name, { ...args, pressed: false });
  };
  return { game, send, invoke, state, becomes, tap };
}

async function cancelDialog({ desktop, window }) {
  const isOpen = () => desktop.xdotool('getactivewindow') !== window;
  await until(isOpen, 'the file dialog');
  await until(async () => {
    await sleep(500);
    if (!isOpen()) return true;
    desktop.xdotool('key', 'Escape');
  }, 'the dialog to close');
}

const PLAYING = { phase: { kind: 'playing' } };

journey('every released command is accepted', async (context) => {
  const { game, send } = await connect(context);
  for (const { name, args } of COMMANDS.filter(({ name }) => name !== 'quit')) {
    const answer = await send(name, args);
    if (OPEN_A_DIALOG.includes(name)) await cancelDialog(game);
    await answer();
  }
  await game.browser.execute(() => {
    setTimeout(() => window.__TAURI_INTERNALS__.invoke('quit'), 200);
  });
  await game.ended();
});

journey('the released commands play, pause, save and end a game', async (context) => {
  const { invoke, state, becomes, tap } = await connect(context, ['--seed', '1']);
  const columns = async () => (await state()).game.field.piece.cells.map(([x]) => x).sort();

  await invoke('new_game', { mode: 'marathon' });
  await becomes({ game: { category: { mode: 'marathon' }, ...PLAYING }, demo: null });
  const spawned = await columns();
  await tap('hold');
  await becomes({ game: { field: { hold_used: true } } });
  await invoke('play_again');
  await becomes({ game: { field: { hold: null }, ...PLAYING } });

  await invoke('move_piece', { direction: 'left', pressed: true });
  await expect.poll(columns).toContain(0);
  await invoke('move_piece', { direction: 'left', pressed: false });
  await tap('rotate', { turn: 'cw' });
  await expect.poll(async () => new Set(await columns()).size).toBeLessThan(new Set(spawned).size);
  await tap('drop_piece', { kind: 'hard' });
  await becomes({ game: { tally: { pieces: 1 } } });

  await invoke('pause', { paused: true });
  await becomes({ game: { phase: { kind: 'paused' } } });
  await invoke('pause', { paused: false });
  await becomes({ game: PLAYING });
  await invoke('set_in_front', { inFront: false });
  await becomes({ game: { phase: { kind: 'paused' } } });
  await invoke('set_in_front', { inFront: true });

  await invoke('leave_game');
  await becomes({ game: null });
  const marathon = async () => (await invoke('saved_games')).find((s) => s.mode === 'marathon');
  const { key } = await until(marathon, 'the saved game');
  await invoke('continue_game', { key });
  await becomes({ game: { tally: { pieces: 1 } } });
  await invoke('pause', { paused: false });
  await becomes({ game: PLAYING });
  await invoke('hint');
  await becomes({ game: { helped: true, field: { hint: { shape: expect.any(String) } } } });
  await invoke('autoplay', { on: true });
  await becomes({ game: { piloted: true } });
  await invoke('autoplay', { on: false });
  await becomes({ game: { piloted: false } });

  await invoke('end_game');
  await becomes({ game: { phase: { kind: 'over', cause: 'retired' } }, result: expect.anything() });
  await invoke('review');
  await becomes({ review: { category: { mode: 'marathon' } } });
  await invoke('close_review');
  await becomes({ review: null, game: { phase: { kind: 'over' } } });
  await invoke('leave_game');
  await becomes({ game: null, result: null });
});

journey('the released commands run the demo, the trial board and the settings', async (context) => {
  const { invoke, becomes, tap } = await connect(context);
  await becomes({ demo: { piloted: true } });
  await invoke('set_demo', { on: false });
  await becomes({ demo: null });
  await invoke('set_demo', { on: true });
  await becomes({ demo: { piloted: true } });

  await invoke('set_trial', { mode: 'zen' });
  await becomes({ trial: { category: { mode: 'zen' }, ...PLAYING } });
  await tap('drop_piece', { kind: 'hard' });
  await becomes({ trial: { tally: { pieces: 1 } } });
  const changed = { settings: { previews: 2 } };
  expect(await invoke('change_settings', { patch: { previews: 2 } })).toMatchObject(changed);
  expect(await invoke('preferences')).toMatchObject(changed);
  await becomes({ trial: { previews: 2 } });
  await invoke('set_trial', { mode: null });
  await becomes({ trial: null });
});

journey('the released commands list, watch, review and practise stored games', async (context) => {
  const { invoke, becomes, tap } = await connect(context);
  const [category] = await invoke('categories', { mode: 'sprint' });
  const [{ id, pieces }] = await invoke('score_table', { category });
  expect(await invoke('best_splits', { category })).toContainEqual(expect.any(Number));

  await invoke('watch_game', { id });
  await becomes({ replay: { total_pieces: pieces, verified: true } });
  for (const control of [{ play: false }, { speed: 8 }, { seek_ms: 1000 }]) {
    await invoke('control_replay', { control });
  }
  await becomes({ replay: { playing: false, speed_in_quarters: 8, game: { ms: 1000 } } });

  await invoke('review');
  await becomes({ review: { moves: pieces } });
  await invoke('control_review', { control: { show: 3 } });
  await becomes({ review: { index: 3 } });
  await invoke('play_from_here');
  await becomes({ game: { category: { mode: 'practice' } }, review: null, is_over_review: true });
  await invoke('leave_game');
  await becomes({ game: null, review: { index: 3 } });
  await invoke('close_review');
  await becomes({ review: null });

  await invoke('watch_game', { id });
  await becomes({ replay: { total_pieces: pieces } });
  await invoke('close_replay');
  await becomes({ replay: null });

  await invoke('rename_score', { id, name: 'Ada' });
  const listed = async () => (await invoke('history', { filter: 'all' })).games;
  expect(await listed()).toContainEqual(expect.objectContaining({ id, name: 'Ada' }));
  await invoke('delete_score', { id });
  expect(await listed()).not.toContainEqual(expect.objectContaining({ id }));

  await expect(invoke('open_link', { link: 'no link' })).rejects.toThrow('not_a_link');
  await invoke('open_link', { link: EMPTY_PAGE });
  await becomes({ game: { practice: { can_undo: false }, ...PLAYING } });
  await tap('drop_piece', { kind: 'hard' });
  await becomes({ game: { practice: { can_undo: true } } });
  expect(await invoke('make_link', { wholeGame: false })).toContain('v115@');
  await invoke('practise', { command: 'undo' });
  await becomes({ game: { practice: { can_redo: true } } });
  await invoke('practise', { command: 'edit' });
  await invoke('practise', { command: { fill: { x: 0, y: 0, shape: 'T' } } });
  await becomes({ game: { practice: { draft: { stack: ['T.........'] } } } });
  await invoke('practise', { command: 'apply' });
  await becomes({ game: { practice: { draft: null } } });
});

journey('the released flags set up a game', async (context) => {
  const flags = '--mode marathon --seed 1 --width 8 --height 12 --level 3 --autoplay';
  const { becomes } = await connect(context, flags.split(' '));
  const category = { mode: 'marathon', width: 8, height: 12, level: 3 };
  await becomes({ game: { category, piloted: true } });
});
