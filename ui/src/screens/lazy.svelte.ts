const loaders: (() => void)[] = [];

/** A component whose code is loaded when it is first read. Until it has come, it is `undefined`. */
export function lazy<T>(source: () => Promise<{ default: T }>): {
  readonly current: T | undefined;
} {
  let component: T | undefined = $state.raw();
  const load = (): void => void source().then((module) => (component = module.default));
  loaders.push(load);
  return {
    get current() {
      if (!component) load();
      return component;
    },
  };
}

/** For once the first screen is on show. A screen that is still loading would miss its first keys. */
export function loadTheRest(): void {
  for (const load of loaders) load();
}
