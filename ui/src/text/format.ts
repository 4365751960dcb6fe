// Numbers, times and dates as the player reads them.

import { LOCALE } from './locale';

const dates = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium' });
const digits = new Intl.NumberFormat(LOCALE);

export function count(value: number): string {
  return digits.format(value);
}

/** An amount with its noun, such as 3 games. */
export function some(amount: number, one: string, many = `${one}s`): string {
  return `${count(amount)} ${amount === 1 ? one : many}`;
}

/** A duration such as 2:17.4 or 1:02:17.4, cut (never rounded up) to `decimals` places. */
export function clock(ms: number, decimals: 0 | 1 | 3 = 1): string {
  const twoDigits = (value: number): string => String(value).padStart(2, '0');
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const lead = hours > 0 ? `${hours}:${twoDigits(minutes % 60)}` : minutes;
  const fraction = String(ms % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  return `${lead}:${twoDigits(seconds % 60)}${fraction && `.${fraction}`}`;
}

export function date(unixSeconds: number): string {
  return dates.format(unixSeconds * 1000);
}

/** A duration such as 1.25. */
export function seconds(ms: number): string {
  return (ms / 1000).toFixed(2);
}

/** A lead or a lag in seconds, such as −1.25. */
export function gap(ms: number): string {
  return `${ms < 0 ? '−' : '+'}${seconds(Math.abs(ms))}`;
}

/** A lead or a lag in points, such as +12,300. */
export function lead(points: number): string {
  return `${points < 0 ? '−' : '+'}${count(Math.abs(points))}`;
}

export function share(part: number, whole: number): string {
  return `${Math.round(100 * ratio(part, whole))}%`;
}

export function ratio(amount: number, of: number): number {
  return of > 0 ? amount / of : 0;
}

/** A date given as days since 1970, which is the same in every time zone. */
export function day(days: number): string {
  return new Date(days * 86_400_000).toLocaleDateString(LOCALE, {
    dateStyle: 'medium',
    timeZone: 'UTC',
  });
}
