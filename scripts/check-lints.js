// Runs clippy and fails on any warning, except that the released tests may use deprecated names.
// Arguments such as `-p ferromino-play` take the place of `--workspace`.

import { spawnSync } from 'node:child_process';
import { pins } from './released/pins.js';
import { fail } from './run.js';

const packages = process.argv.length > 2 ? process.argv.slice(2) : ['--workspace'];
const options = ['--all-targets', '--all-features', '--locked', '--message-format=json'];
const clippy = spawnSync('cargo', ['clippy', ...packages, ...options, '--', '--warn=deprecated'], {
  stdio: ['ignore', 'pipe', 'inherit'],
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
});

const released = pins();

/** @param {{ code: { code: string } | null, spans: { file_name: string }[] }} diagnostic */
function isExcused({ code, spans }) {
  const files = spans.map((span) => span.file_name.replaceAll('\\', '/'));
  return code?.code === 'deprecated' && files.some((file) => released.has(file));
}

const complaints = (clippy.stdout ?? '')
  .split('\n')
  .filter((line) => line.startsWith('{'))
  .map((line) => JSON.parse(line))
  .filter(({ reason, message }) => reason === 'compiler-message' && !isExcused(message))
  .map(({ message }) => message.rendered);

if (complaints.length > 0 || clippy.status !== 0) {
  fail([...new Set(complaints), '`cargo clippy` is not content.'].join('\n'));
}
