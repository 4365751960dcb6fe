import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // The content security policy allows no data: addresses.
  build: { assetsInlineLimit: 0, target: ['safari15.5', 'edge110'] },
});
