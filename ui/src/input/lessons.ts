// The keys that are shown in play until they have been used.

import type { Lesson } from '../bindings';
import { app } from '../state.svelte';
import type { Action } from './bindings';

export const LESSONS: [Lesson, [Action, ...Action[]]][] = [
  ['move', ['left', 'right']],
  ['turn', ['ccw', 'cw']],
  ['soft', ['soft']],
  ['hard', ['hard']],
  ['hold', ['hold']],
  ['pause', ['pause']],
];

/** Those of this run, of which the settings may not have heard yet. */
const learnt = new Set<Lesson>();

export function noteUse(action: Action): void {
  const [lesson] = LESSONS.find(([, actions]) => actions.includes(action)) ?? [];
  if (!lesson || learnt.has(lesson) || app.settings.learnt.includes(lesson)) return;
  learnt.add(lesson);
  void app.change({ learnt: [...new Set([...app.settings.learnt, ...learnt])] }, true);
}
