// Numbers, times, dates and lists as the player reads them.

import { current } from './current.svelte';

/** Making a format takes far longer than using it, and the clock is written on every frame. */
function kept<Options extends object>(
  Format: new (locale: string, options: Options) => { format(value: number): string },
): (value: number, options: Options) => string {
  const formats = new Map<string, { format(value: number): string }>();
  return (value, options) => {
    const key = current.locale + JSON.stringify(options);
    const format = formats.get(key) ?? new Format(current.locale, options);
    formats.set(key, format);
    return format.format(value);
  };
}

const number = kept<Intl.NumberFormatOptions>(Intl.NumberFormat);
const moment = kept<Intl.DateTimeFormatOptions>(Intl.DateTimeFormat);

const places = (decimals: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: decimals,
  maximumFractionDigits: decimals,
});

export function count(value: number): string {
  return number(value, {});
}

export function decimal(value: number, decimals: number): string {
  return number(value, places(decimals));
}

/** As it would be typed, with no marks between the thousands. */
export function typed(value: number): string {
  return number(value, { useGrouping: false, numberingSystem: 'latn' });
}

/** A duration such as 2:17.4 or 1:02:17.4, cut (never rounded up) to `decimals` places. */
export function clock(ms: number, decimals: 0 | 1 | 3 = 1): string {
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  const rest = (ms % 60_000) - (ms % 10 ** (3 - decimals));
  const lead =
    hours > 0 ? `${count(hours)}:${number(minutes, { minimumIntegerDigits: 2 })}` : count(minutes);
  return `${lead}:${number(rest / 1000, { minimumIntegerDigits: 2, ...places(decimals) })}`;
}

/** A duration such as 1.25. */
export function seconds(ms: number): string {
  return decimal(ms / 1000, 2);
}

/** A lead or a lag in seconds, such as −1.25. */
export function gap(ms: number): string {
  return `${ms < 0 ? '−' : '+'}${seconds(Math.abs(ms))}`;
}

/** A lead or a lag in points, such as +12,300. */
export function lead(points: number): string {
  return `${points < 0 ? '−' : '+'}${count(Math.abs(points))}`;
}

export function share(part: number, whole: number, mostDecimals = 0): string {
  return number(ratio(part, whole), { style: 'percent', maximumFractionDigits: mostDecimals });
}

export function ratio(amount: number, of: number): number {
  return of > 0 ? amount / of : 0;
}

export function size(width: number, height: number): string {
  return `${count(width)} × ${count(height)}`;
}

/** The rounds that each side has won, such as 3 – 1. */
export function rounds(...wins: number[]): string {
  return wins.map(count).join(' – ');
}

export function date(unixSeconds: number): string {
  return moment(unixSeconds * 1000, { dateStyle: 'medium' });
}

/** A date given as days since 1970, which is the same in every time zone. */
export function day(days: number): string {
  return moment(days * 86_400_000, { dateStyle: 'medium', timeZone: 'UTC' });
}

/** Such as "A, B and C". Its "and" is a word, so it follows the language. */
export function list(items: string[]): string {
  const parts = new Intl.ListFormat(current.bundle.locales).formatToParts(items);
  const transform = current.transform ?? String;
  return parts.map(({ type, value }) => (type === 'literal' ? transform(value) : value)).join('');
}
