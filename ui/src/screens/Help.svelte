<script lang="ts">
  import PageHeader from '../controls/PageHeader.svelte';
  import { actions } from '../input/bindings';
  import { keyLabel } from '../input/key-labels';
  import { app } from '../state.svelte';
  import { sentences, text } from '../text';
</script>

<main>
  <div class="header"><PageHeader page="help" focused /></div>
  <section class="card">
    <h2 class="label">{text.help.keys}</h2>
    {#each actions(app.settings.keys) as action (action)}
      <p class="row spread">
        {text.actions[action]}
        <span class="row">
          {#each app.settings.keys[action] as code, slot (slot)}
            <kbd>{keyLabel(code)}</kbd>
          {/each}
        </span>
      </p>
    {/each}
    <p class="note">{text.help.byPosition}</p>
  </section>
  <section class="card">
    <h2 class="label">{text.help.playing}</h2>
    <p>{text.help.aim}</p>
    <dl>
      {#each Object.values(text.help.terms) as entry (entry)}
        <dt>{entry.term}</dt>
        <dd>{sentences(entry.meaning, 'pays' in entry ? entry.pays : '')}</dd>
      {/each}
    </dl>
    <p class="note">{text.help.levels}</p>
  </section>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: 21rem minmax(0, 33rem);
    place-content: safe center;
    gap: 1rem;
    padding: 1.5rem;
    overflow-y: auto;
  }

  .header {
    grid-column: 1 / -1;
  }

  .card {
    align-content: space-between;
    gap: 0.4rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.6rem 1.2rem;
  }

  dt {
    font-weight: 600;
    white-space: nowrap;
  }

  dd {
    color: var(--muted);
    font-variant-numeric: normal;
  }

  @media (orientation: portrait) {
    main {
      grid-template-columns: minmax(0, 35rem);
    }
  }
</style>
