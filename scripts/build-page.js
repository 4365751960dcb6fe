// Builds the page into the folder given. `src-tauri/build.rs` calls this.

import { build } from 'vite';

await build({
  root: 'ui',
  logLevel: 'warn',
  build: { outDir: process.argv[2], emptyOutDir: true },
});
