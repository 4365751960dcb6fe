import type { Category } from './bindings';

/** Whether two games share a score table. */
export function sameCategory(a: Category, b: Category): boolean {
  return (Object.keys(a) as (keyof Category)[]).every((key) => a[key] === b[key]);
}
