// A game with no player, for systems where the tests cannot press keys.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { TARGET } from '../../../scripts/packaging/project.js';
import { output } from '../../../scripts/run.js';

export function storedGames(programs, env = process.env) {
  return JSON.parse(output(join(programs, 'ferromino-cli'), ['scores', '--json'], { env }));
}

/** Commands that write a picture of the whole screen to the file in $PICTURE. */
const CAPTURE = {
  linux: ['sh', '-c', 'import -window root "$PICTURE"'],
  darwin: ['sh', '-c', 'screencapture -x "$PICTURE"'],
  win32: [
    'powershell',
    '-NoProfile',
    '-Command',
    `Add-Type -AssemblyName System.Windows.Forms, System.Drawing
     $screen = [Windows.Forms.SystemInformation]::VirtualScreen
     $picture = New-Object Drawing.Bitmap $screen.Width, $screen.Height
     [Drawing.Graphics]::FromImage($picture).CopyFromScreen($screen.Location, [Drawing.Point]::Empty, $screen.Size)
     $picture.Save($env:PICTURE)`,
  ],
};

/**
 * Lets the robot play a sprint in the real window, checks the stored game, and leaves a picture of its
 * result in `target/pictures`. `--mode` waits for the page, so this passes only if the web view works.
 * `cli` is the folder of ferromino-cli.
 */
export async function playUnattended(programs, env = process.env, cli = programs) {
  const before = storedGames(cli, env).length;
  const flags = ['--autoplay', '--mode', 'sprint', '--seed', '1'];
  const game = spawn(join(programs, 'ferromino'), flags, { env, cwd: tmpdir(), stdio: 'inherit' });
  const ended = once(game, 'exit');
  try {
    await expect
      .poll(() => storedGames(cli, env), { timeout: 180_000, interval: 1000 })
      .toHaveLength(before + 1);
    const [stored] = storedGames(cli, env);
    expect(stored).toMatchObject({ mode: 'sprint', goal: 40, ranked: false });
    expect(stored.lines).toBeGreaterThanOrEqual(40);
    expect(stored.score).toBeGreaterThan(0);
  } finally {
    // After a failure too, when it says most.
    await sleep(1000);
    try {
      takePicture(env);
    } finally {
      game.kill();
      await ended;
    }
  }
}

function takePicture(env) {
  const folder = resolve(TARGET, 'pictures');
  mkdirSync(folder, { recursive: true });
  const [program, ...args] = CAPTURE[process.platform];
  output(program, args, { env: { ...env, PICTURE: join(folder, `${process.platform}.png`) } });
}
