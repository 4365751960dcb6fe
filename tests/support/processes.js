// What a running game costs, from /proc.

import { readdirSync, readFileSync } from 'node:fs';

/** The memory of a process and all its descendants: by default its proportional set size. */
export function megabytes(pid, kind = 'Pss') {
  const own = Number(
    new RegExp(`^${kind}:\\s+(\\d+)`, 'm').exec(
      readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'),
    )[1],
  );
  const children = readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
    .filter(Boolean);
  return children.reduce((sum, child) => sum + megabytes(child, kind), own / 1024);
}
