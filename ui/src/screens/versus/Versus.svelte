<!-- @component Choosing an opponent. -->
<script lang="ts" module>
  const TABS = ['levels', 'ladder', 'custom', 'two'] as const;
  /** It outlives the screen, so that a player comes back to where they were. */
  let tab: (typeof TABS)[number] = $state('levels');
</script>

<script lang="ts">
  import Choice from '../../controls/Choice.svelte';
  import PageHeader from '../../controls/PageHeader.svelte';
  import { focusIf } from '../../input/navigation';
  import { padSeats } from '../../input/pad-seats.svelte';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';
  import WithDemo from '../menu/WithDemo.svelte';
  import ResetPart from '../train/ResetPart.svelte';
  import CustomRobot from './CustomRobot.svelte';
  import Ladder from './Ladder.svelte';
  import Levels from './Levels.svelte';
  import TwoPlayers from './TwoPlayers.svelte';

  const words = text.versus;
  const Shown = $derived(
    { levels: Levels, ladder: Ladder, custom: CustomRobot, two: TwoPlayers }[tab],
  );
  let isResetting = $state(false);

  async function play(): Promise<void> {
    if (tab === 'levels') return backend.newGame('versus');
    if (tab === 'two') return backend.playTwo();
    if (tab === 'ladder') return backend.playLadder(app.snapshot.visit);
    // A slider's last change may still be on its way.
    await app.refresh();
    return backend.spar(app.preferences.custom_opponent.opponent);
  }
</script>

<WithDemo fromTop>
  <PageHeader page="versus" />
  <Choice
    tabs
    label={words.parts}
    values={TABS}
    names={TABS.map((name) => (name === 'two' ? text.twoPlayers.title : words.tabs[name]))}
    value={tab}
    onchange={(chosen) => (tab = chosen)}
  />
  <Shown />
  <div class="row">
    <button type="button" class="button primary" onclick={play} {@attach focusIf(true)}>
      {tab === 'ladder' ? words.ladder.play : tab === 'two' ? text.twoPlayers.play : words.play}
    </button>
    {#if tab === 'levels'}
      <button type="button" class="button" onclick={() => backend.challengeBot(words.pickBot)}>
        {words.playBot}
      </button>
    {:else if tab === 'ladder'}
      <button type="button" class="button" onclick={() => (isResetting = true)}>
        {text.train.reset.open}
      </button>
    {:else if tab === 'two' && padSeats.hasAnyPad}
      <button type="button" class="button" onclick={() => padSeats.swap()}>
        {text.twoPlayers.swapPads}
      </button>
    {/if}
  </div>
  {#if tab === 'levels'}
    <p class="note">{words.botAbout}</p>
  {:else if tab === 'two'}
    <p class="note">{text.twoPlayers.joinAbout}</p>
  {/if}
</WithDemo>
{#if isResetting}
  <ResetPart part="ladder" onclose={() => (isResetting = false)} />
{/if}
