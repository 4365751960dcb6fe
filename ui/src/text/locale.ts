/** How the catalogue's language writes numbers and dates. */
export const LOCALE = 'en-GB';
