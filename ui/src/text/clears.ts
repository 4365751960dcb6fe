import type { Clear, Shape } from '../bindings';

const LINE_NAMES = ['', 'single', 'double', 'triple', 'quad'];

/** Only a T spins in full. A mini can be any shape's, and names it if it is given. */
export function clearName(clear: Pick<Clear, 'spin' | 'lines'>, shape?: Shape): string {
  const mini = shape ? `mini ${shape}-spin` : 'mini spin';
  const spin = { none: '', mini, full: 'T-spin' }[clear.spin];
  const name = `${spin} ${LINE_NAMES[clear.lines]}`.trim();
  return name.charAt(0).toUpperCase() + name.slice(1);
}
