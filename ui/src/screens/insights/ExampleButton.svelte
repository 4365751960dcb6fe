<!-- @component Opens a stored game's review at one move. -->
<script lang="ts">
  import type { Example } from '../../bindings';
  import { backend } from '../../ipc';
  import { app } from '../../state.svelte';
  import { text } from '../../text';

  interface Props {
    example: Example;
    name: string;
    /** What it is an example of. */
    subject: string;
  }
  const { example, name, subject }: Props = $props();
</script>

<button
  type="button"
  class="button small"
  aria-label={text.scores.ofGame({ action: name, game: subject })}
  onclick={() => backend.reviewGame(example.game, example.index, app.snapshot.visit)}
>
  {name}
</button>
