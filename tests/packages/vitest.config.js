import { defineConfig } from 'vitest/config';

const TESTS = {
  linux: ['deb', 'rpm', 'appimage', 'wine', 'cargo-install'],
  darwin: ['dmg'],
  win32: ['msi'],
};

export default defineConfig({
  test: {
    include: TESTS[process.platform].map((name) => `tests/packages/${name}.test.js`),
    reporters: 'verbose',
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
