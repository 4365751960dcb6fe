<!-- @component Starts a game that the robot plays. Left and Right choose its mode. -->
<script lang="ts" module>
  let index = $state(0);
</script>

<script lang="ts">
  import type { Mode } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { watch } from './choice';

  const { focused, onfocus }: { focused: boolean; onfocus: () => void } = $props();

  const modes = app.preferences.next_games.map((game) => game.category.mode);
  const mode = $derived(modes[index] as Mode);
</script>

<MenuItem
  label={text.robot.watch}
  detail={text.modes[mode].name}
  {focused}
  {onfocus}
  onclick={() => watch(mode)}
  onstep={(by) => (index = (index + by + modes.length) % modes.length)}
/>
