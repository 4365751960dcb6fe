<script lang="ts">
  import { SPEEDS, setSpeedStop, speedStop } from '../robot-speed';
  import { app } from '../state.svelte';
  import { text } from '../text';
  import { filledTo } from './track';

  const last = SPEEDS.length - 1;
  const speed = $derived(
    app.settings.robot_speed === SPEEDS[last]
      ? text.robot.flatOut
      : text.robot.pace({ speed: app.settings.robot_speed }),
  );
</script>

<label class="row">
  <span class="name">{text.robot.speed}</span>
  <input
    type="range"
    max={last}
    value={speedStop()}
    aria-valuetext={speed}
    style:background-size={filledTo(speedStop() / last)}
    oninput={(event) => setSpeedStop(event.currentTarget.valueAsNumber)}
  >
  <span class="note value">{speed}</span>
</label>

<style>
  label {
    gap: 0.7rem;
    white-space: nowrap;
  }

  .name {
    flex: 1;
  }

  input {
    width: 9rem;
  }

  .value {
    min-width: 8rem;
  }
</style>
