<!-- @component Under a game that the robot is playing: its speed, and how to take over. -->
<script lang="ts">
  import KeyHint from '../../controls/KeyHint.svelte';
  import RobotSpeed from '../../controls/RobotSpeed.svelte';
  import { text } from '../../text';
</script>

<div class="card">
  <strong>{text.robot.isPlaying}</strong>
  <RobotSpeed />
  <p class="row note">
    <KeyHint actions={['left', 'right']} does={text.robot.hints.speed} />
    <KeyHint actions={['autoplay']} does={text.robot.hints.takeOver} />
  </p>
</div>

<style>
  .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.3rem 1.5rem;
    max-width: calc(100% - 1rem);
    margin: -0.9rem auto 0.8rem;
    padding-block: 0.5rem;
  }

  strong {
    color: var(--accent);
    font-weight: 600;
  }
</style>
