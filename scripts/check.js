// Every check, the quickest first.

import { run } from './run.js';

run('node', ['scripts/check-pins.js']);
run('cargo', ['fmt', '--all', '--check']);
run('npx', ['biome', 'ci', '--error-on-warnings']);
run('node', ['scripts/messages.js', '--check']);
run('npx', ['svelte-check', '--tsconfig', 'tsconfig.json', '--fail-on-warnings']);
run('node', ['scripts/check-imports.js']);
run('node', ['scripts/check-packaging.js']);
run('npx', ['vitest', 'run', '--project', 'page']);
run('node', ['scripts/check-lints.js']);
run('cargo', ['test', '--workspace', '--locked']);
run('node', ['scripts/bindings.js', '--check']);

// The journeys need an X server and the drivers of WebKitGTK and Chromium.
if (process.platform === 'linux') {
  run('cargo', ['build', '--workspace', '--locked']);
  run('npx', ['vitest', 'run', '--project', 'journeys']);
  run('npx', ['vitest', 'run', '--project', 'chromium']);
}
