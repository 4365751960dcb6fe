import type { Category, Mode, Table } from './bindings';

/** Whether two games share a score table. */
export function sameCategory(a: Category, b: Category): boolean {
  return (Object.keys(a) as (keyof Category)[]).every((key) => a[key] === b[key]);
}

export function tableOf(tables: Table[], category: Category): Table | undefined {
  return tables.find((table) => sameCategory(table.category, category));
}

/** The next game of a mode. The backend lists one category for each mode. */
export function nextCategory(categories: Category[], mode: Mode): Category {
  return categories.find((category) => category.mode === mode) as Category;
}
