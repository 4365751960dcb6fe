<!-- @component Starts a game that the robot plays. Left and Right choose its mode. -->
<script lang="ts" module>
  let index = $state(0);
</script>

<script lang="ts">
  import type { Mode } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  const {
    focused,
    onfocus,
    onstart,
  }: { focused: boolean; onfocus: () => void; onstart: () => void } = $props();

  const modes = app.preferences.next_games.map((game) => game.category.mode);
  const mode = $derived(modes[index] as Mode);

  function start(): void {
    onstart();
    void backend.newGame(mode);
    void backend.autoplay(true);
  }
</script>

<MenuItem
  label={text.robot.watch}
  detail={text.modes[mode].name}
  {focused}
  {onfocus}
  onclick={start}
  onstep={(by) => (index = (index + by + modes.length) % modes.length)}
/>
