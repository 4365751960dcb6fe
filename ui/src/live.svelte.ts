// Shown as a new object each time, a snapshot would run the whole page again for every key.

import type { Changes } from './bindings';

class Member {
  value: unknown = $state.raw();
  inner: Live<object> | undefined;
}

/** A record that stays the same object, and whose members wake their readers only when they change. */
export class Live<T extends object> {
  readonly current = {} as T;
  readonly #members = new Map<string, Member>();

  apply({ replaced, within }: Changes): void {
    for (const [name, value] of Object.entries(replaced)) {
      const member = this.#member(name);
      member.inner = undefined;
      member.value = value;
    }
    for (const [name, changes] of Object.entries(within)) {
      const member = this.#member(name);
      member.inner ??= new Live();
      member.inner.apply(changes);
      member.value = member.inner.current;
    }
  }

  #member(name: string): Member {
    const known = this.#members.get(name);
    if (known) return known;
    const member = new Member();
    this.#members.set(name, member);
    Object.defineProperty(this.current, name, { enumerable: true, get: () => member.value });
    return member;
  }
}
