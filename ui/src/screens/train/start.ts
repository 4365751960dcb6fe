import type { TrainingPlan } from '../../bindings';
import { backend } from '../../ipc';
import { app } from '../../state.svelte';

export function startCourse(plan: TrainingPlan): void {
  void backend.train(plan, app.snapshot.visit);
}
