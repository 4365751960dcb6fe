/** A component whose code is loaded when it is first read. Until it has come, it is `undefined`. */
export function lazy<T>(load: () => Promise<{ default: T }>): { readonly current: T | undefined } {
  let component: T | undefined = $state.raw();
  return {
    get current() {
      if (!component) void load().then((module) => (component = module.default));
      return component;
    },
  };
}
