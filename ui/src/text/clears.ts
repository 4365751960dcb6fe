import type { Clear } from '../bindings';

const LINE_NAMES = ['', 'single', 'double', 'triple', 'quad'];

export function clearName(clear: Pick<Clear, 'spin' | 'lines'>): string {
  const spin = { none: '', mini: 'mini T-spin', full: 'T-spin' }[clear.spin];
  const name = `${spin} ${LINE_NAMES[clear.lines]}`.trim();
  return name.charAt(0).toUpperCase() + name.slice(1);
}
