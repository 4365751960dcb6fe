// Numbers, times and dates as the player reads them.

const whole = new Intl.NumberFormat('en');

export function count(value: number): string {
  return whole.format(value);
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

export function perSecond(amount: number, ms: number): string {
  return (ms > 0 ? (amount * 1000) / ms : 0).toFixed(2);
}

export function date(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toLocaleDateString('en-GB', { dateStyle: 'medium' });
}
