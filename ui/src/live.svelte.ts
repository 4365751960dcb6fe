// Every snapshot brings new objects. Shown as they come, a key would run the whole page again.

/** The members that are records worth following in their turn. Any other is replaced whole. */
const FOLLOWED = new Set(['game', 'rival', 'trial', 'demo', 'replay', 'field', 'stats']);

class Member {
  value: unknown = $state.raw();
  json = '';
  inner: Live<object> | undefined;
}

/** A record that stays the same object, and whose members wake their readers only when they change. */
export class Live<T extends object> {
  readonly current = {} as T;
  readonly #members = new Map<string, Member>();

  /** Each record must have the same members as the first. */
  update(record: T): void {
    for (const [name, value] of Object.entries(record)) {
      const member = this.#members.get(name) ?? this.#add(name);
      if (FOLLOWED.has(name)) {
        member.inner = value ? (member.inner ?? new Live()) : undefined;
        member.inner?.update(value);
        member.value = member.inner?.current ?? null;
        continue;
      }
      const json = JSON.stringify(value);
      // An effect that is like the last one has still happened again.
      if (json !== member.json || (name === 'effects' && value.length > 0)) member.value = value;
      member.json = json;
    }
  }

  #add(name: string): Member {
    const member = new Member();
    this.#members.set(name, member);
    Object.defineProperty(this.current, name, { enumerable: true, get: () => member.value });
    return member;
  }
}
