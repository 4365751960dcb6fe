<!-- @component The unfinished games, latest first. Left and Right step through them. -->
<script lang="ts">
  import type { SavedGame } from '../../bindings';
  import MenuItem from '../../controls/MenuItem.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import { clock } from '../../text/format';

  const { saves, focused, onfocus }: { saves: SavedGame[]; focused: boolean; onfocus: () => void } =
    $props();

  let turns = $state(0);
  const index = $derived(((turns % saves.length) + saves.length) % saves.length);
  const { key, mode, ms, has_two_players } = $derived(saves[index] as SavedGame);
</script>

<MenuItem
  label={text.menu.continue}
  aside={`${has_two_players ? text.twoPlayers.title : text.modes[mode].name} · ${clock(ms, 0)}`}
  detail={saves.length > 1 ? text.menu.oneOf({ place: index + 1, all: saves.length }) : undefined}
  {focused}
  {onfocus}
  onclick={() => backend.continueGame(key, app.snapshot.visit)}
  onstep={saves.length > 1 ? (by) => (turns += by) : undefined}
/>
