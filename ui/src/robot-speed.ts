// The speeds that the robot's slider stops at, in pieces a second.

import { app } from './state.svelte';

export const SPEEDS = [1, 2, 3, 4, 6, 8, 12, 20, 40, 100];

/** The stop that the setting is at or just under. */
export function speedStop(): number {
  return SPEEDS.findIndex((speed) => speed >= app.settings.robot_speed);
}

export function setSpeedStop(stop: number): void {
  const robot_speed = SPEEDS[stop];
  if (robot_speed) void app.change({ robot_speed });
}
