import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // The content security policy allows no data: addresses. With one style sheet, the order of its
  // rules does not depend on which screen was opened first.
  build: { assetsInlineLimit: 0, cssCodeSplit: false, target: ['safari15.5', 'edge110'] },
});
