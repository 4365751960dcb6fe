import { app } from './state.svelte';

/**
 * Something read from disk, and read again when the disk or anything that `read` depends on has
 * changed. It is `undefined` until the first answer, and stays as it is while it is not wanted.
 * Call this while a component is set up.
 */
export function stored<T>(
  read: () => Promise<T>,
  isWanted = (): boolean => true,
): { readonly current: T | undefined } {
  const writes = $derived(app.snapshot.writes);
  let current: T | undefined = $state.raw();
  $effect(() => {
    if (!isWanted()) return;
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

/** The same for what also changes with each stored review. By default it is not read during play. */
export function reviewed<T>(
  read: () => Promise<T>,
  isWanted = (): boolean => app.scope !== 'play',
): { readonly current: T | undefined } {
  return stored(() => {
    void app.snapshot.reviews;
    return read();
  }, isWanted);
}
