// Which of the moving effects are on.

import { prefersReducedMotion } from 'svelte/motion';
import type { Motion } from './bindings';
import { app } from './state.svelte';

export type Flourish = Exclude<keyof Motion, 'reduced'>;

export function isMotionReduced(): boolean {
  return app.settings.motion.reduced ?? prefersReducedMotion.current;
}

/** Reduced motion leaves only the danger tint, which is still. */
export function shows(flourish: Flourish): boolean {
  return app.settings.motion[flourish] && (flourish === 'danger' || !isMotionReduced());
}
