import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

/**
 * The oldest web view on this system. For the one of macOS 12, private fields are rewritten as weak
 * maps, which slows every update of the page, so the other systems are spared that.
 */
const WEBKIT = process.platform === 'darwin' ? 'safari15.5' : 'safari16';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: {
    target: [WEBKIT, 'edge110'],
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    // With one style sheet, the order of its rules does not depend on which screen was opened first.
    cssCodeSplit: false,
  },
});
