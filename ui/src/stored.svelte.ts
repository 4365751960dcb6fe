import { app } from './state.svelte';

/**
 * Something read from disk, and read again when the disk or anything that `read` depends on has
 * changed. It is `undefined` until the first answer. Call this while a component is set up.
 */
export function stored<T>(read: () => Promise<T>): { readonly current: T | undefined } {
  const writes = $derived(app.snapshot.writes);
  let current: T | undefined = $state.raw();
  $effect(() => {
    void writes;
    let isLatest = true;
    void read().then((answer) => {
      if (isLatest) current = answer;
    });
    return () => {
      isLatest = false;
    };
  });
  return {
    get current() {
      return current;
    },
  };
}
