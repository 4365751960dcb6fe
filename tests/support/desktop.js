// A private X desktop with a window manager, so that keys and focus are the real thing.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

export async function startDesktop(...serverOptions) {
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp', ...serverOptions],
    {
      stdio: ['ignore', 'pipe', 'ignore'],
    },
  );
  const [number] = await once(server.stdout, 'data');
  const env = {
    ...process.env,
    DISPLAY: `:${String(number).trim()}`,
    GDK_BACKEND: 'x11',
    NO_AT_BRIDGE: '1',
    LANGUAGE: 'en_GB',
  };
  const manager = spawn('openbox', ['--startup', 'echo ready'], {
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(manager.stdout, 'data');

  const run = (program, ...args) =>
    execFileSync(program, args.map(String), { env, encoding: 'utf8', stdio: 'pipe' }).trim();
  return {
    env,
    run,
    xdotool: (...args) => run('xdotool', ...args),
    stop() {
      manager.kill();
      server.kill();
    },
  };
}

/** Asks until the answer is truthy, and gives it. */
export async function until(ask, what) {
  const deadline = Date.now() + 20_000;
  let failure;
  while (Date.now() < deadline) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      failure = error;
    }
    await sleep(10);
  }
  throw new Error(`gave up waiting for ${what}`, { cause: failure });
}
