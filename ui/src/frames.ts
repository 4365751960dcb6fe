// Times as other games give them: in frames, 60 a second.

/** To a tenth, which is coarser than a millisecond, so a typed number comes back as it was. */
export function toFrames(ms: number): number {
  return Math.round(ms * 0.6) / 10;
}

export function toMs(frames: number): number {
  return Math.round((frames * 1000) / 60);
}
