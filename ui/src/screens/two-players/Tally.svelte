<!-- @component The matches that each of two names has won against the other. -->
<script lang="ts">
  import type { Player } from '../../bindings';
  import { backend } from '../../ipc';
  import { stored } from '../../stored.svelte';
  import { text } from '../../text';
  import { playerName } from './players';

  type Named = Pick<Player, 'name'>;
  const { players }: { players: [Named, Named] } = $props();
  const [left, right] = $derived(players);
  const tally = stored(() => backend.tally([left.name, right.name]));
  const [ISOLATE, END_ISOLATE] = [String.fromCodePoint(0x2068), String.fromCodePoint(0x2069)];
  /** A name in a right-to-left script must not take the figure beside it along. */
  const isolated = (name: string): string => ISOLATE + name + END_ISOLATE;
</script>

<p>
  {#if tally.current}
    {text.twoPlayers.tally({
      left: isolated(playerName(0, left)),
      leftWins: tally.current[0],
      right: isolated(playerName(1, right)),
      rightWins: tally.current[1],
    })}
  {/if}
</p>

<style>
  p {
    min-height: 1.35em;
    overflow-wrap: anywhere;
  }
</style>
