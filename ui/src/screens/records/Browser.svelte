<!-- @component The frame of the high scores and the history: modes on top, their setups on the left. -->
<script lang="ts" generics="Tab extends Mode | 'imported' | null">
  import type { Snippet } from 'svelte';
  import type { Category, Mode, Page } from '../../bindings';
  import { sameCategory } from '../../category';
  import Choice from '../../controls/Choice.svelte';
  import Panes from '../../controls/Panes.svelte';
  import { text } from '../../text';
  import { describeSetup } from '../setup';

  interface Props {
    page: Page;
    /** Here and in `categories`, `null` stands for all of them. */
    modes: Tab[];
    mode: Tab;
    categories: (Category | null)[];
    category: Category | null;
    onmode: (mode: Tab) => void;
    oncategory: (category: Category | null) => void;
    children: Snippet;
    /** Goes under the list of setups. */
    actions?: Snippet;
  }
  const { page, modes, mode, categories, category, onmode, oncategory, children, actions }: Props =
    $props();

  /** On the way to the actions, the focus passes over the setups and must not pick one. */
  const followsFocus = $derived(!actions);
  const isShown = (listed: Category | null): boolean =>
    listed && category ? sameCategory(listed, category) : listed === category;

  function nameOf(tab: Mode | 'imported' | null): string {
    if (tab === 'imported') return text.imports.tab;
    return tab ? text.modes[tab].name : text.history.all;
  }
</script>

<Panes {page}>
  {#snippet tabs()}
    <Choice
      tabs
      focused
      label={text.scores.modes}
      values={modes}
      names={modes.map(nameOf)}
      value={mode}
      onchange={(chosen) => chosen !== mode && onmode(chosen)}
    />
  {/snippet}
  {#snippet side()}
    <nav aria-label={text.scores.tables}>
      {#each categories as listed (JSON.stringify(listed))}
        <button
          type="button"
          aria-current={isShown(listed)}
          tabindex={isShown(listed) || !followsFocus ? 0 : -1}
          onfocus={() => followsFocus && oncategory(listed)}
          onclick={() => oncategory(listed)}
        >
          <strong>{listed ? text.modeAndGoal(listed) : text.history.allGames}</strong>
          <span class="note">{listed ? describeSetup(listed) : text.history.anySetup}</span>
        </button>
      {/each}
    </nav>
    {@render actions?.()}
  {/snippet}
  {@render children()}
</Panes>

<style>
  nav {
    flex: 1;
    overflow-y: auto;
  }

  button {
    display: grid;
    width: 100%;
    padding: 0.6rem 1rem;
    border-radius: 0.6rem;
    outline-offset: -2px;
    text-align: left;
  }

  [aria-current="true"] {
    background: var(--raised);
    box-shadow: inset 0.2rem 0 var(--accent);
  }

  strong {
    font-weight: 600;
  }

  @media (orientation: portrait) {
    nav {
      flex: none;
      max-height: 7.5rem;
    }
  }
</style>
