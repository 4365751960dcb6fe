/** The `background-size` of a range input whose track is filled to this share. */
export const filledTo = (share: number): string => `${100 * share}% 0.25rem, 100% 0.25rem`;
