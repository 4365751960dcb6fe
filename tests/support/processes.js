// What a running game costs, with all its processes, from /proc.

import { readdirSync, readFileSync } from 'node:fs';

function total(pid, measure) {
  const children = readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
    .filter(Boolean);
  return children.reduce((sum, child) => sum + total(child, measure), measure(pid));
}

/** By default the proportional set size. */
export function megabytes(pid, kind = 'Pss') {
  const line = new RegExp(`^${kind}:\\s+(\\d+)`, 'm');
  return total(
    pid,
    (one) => line.exec(readFileSync(`/proc/${one}/smaps_rollup`, 'utf8'))[1] / 1024,
  );
}

export function cpuSeconds(pid) {
  return total(pid, (one) => {
    const [user, system] = readFileSync(`/proc/${one}/stat`, 'utf8')
      .split(') ')[1]
      .split(' ')
      .slice(11);
    return (Number(user) + Number(system)) / 100;
  });
}
