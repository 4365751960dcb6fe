<!-- @component The board editor. The mouse paints, and so do the arrows and Space once the board has the focus. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft, Shape, View } from '../../bindings';
  import Board from '../../board/Board.svelte';
  import { ROWS_ABOVE } from '../../board/geometry';
  import Choice from '../../controls/Choice.svelte';
  import KeyNote from '../../controls/KeyNote.svelte';
  import Split from '../../controls/Split.svelte';
  import { focusIf } from '../../input/navigation';
  import { takeKeys } from '../../input/screen-keys';
  import { backend } from '../../ipc';
  import { text } from '../../text';
  import { draftProblem } from '../../text/practice';
  import { editorKey } from './keys';
  import Pages from './Pages.svelte';

  const { game, draft }: { game: View; draft: Draft } = $props();
  const { width, height } = $derived(game.category);
  const words = text.editor;
  const COLOURS = ['G', 'I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };

  let colour: Shape | 'G' = $state('G');
  let cursor = $state({ x: 0, y: 0 });
  let cellSize = $state(0);
  /** What a drag, or a move with Space down, does to each cell. */
  let stroke: 'fill' | 'erase' | null = null;

  const letterAt = ({ x, y }: typeof cursor): string =>
    draft.stack[draft.stack.length - 1 - y]?.[x] ?? '.';
  const within = (value: number, end: number): number => Math.min(Math.max(value, 0), end - 1);

  function moveTo(x: number, y: number): void {
    cursor = { x: within(x, width), y: within(y, height + ROWS_ABOVE) };
    if (stroke === 'erase') void backend.practise({ erase: cursor });
    else if (stroke)
      void backend.practise({ fill: { ...cursor, shape: colour === 'G' ? null : colour } });
  }

  function beginStroke(erases: boolean): void {
    stroke = erases || letterAt(cursor) === colour ? 'erase' : 'fill';
    moveTo(cursor.x, cursor.y);
  }

  /** A quick drag skips cells, so those on the way are visited too. */
  function follow(event: PointerEvent): void {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, box.bottom - event.clientY].map((pixels) =>
      Math.floor((pixels - 2) / cellSize),
    ) as [number, number];
    const from = cursor;
    const cells = Math.max(Math.abs(x - from.x), Math.abs(y - from.y));
    for (let cell = 1; cell <= cells; cell += 1) {
      moveTo(
        Math.round(from.x + ((x - from.x) * cell) / cells),
        Math.round(from.y + ((y - from.y) * cell) / cells),
      );
    }
  }

  function onpointerdown(event: PointerEvent): void {
    const surface = event.currentTarget as HTMLElement;
    surface.setPointerCapture(event.pointerId);
    surface.focus();
    follow(event);
    beginStroke(event.button === 2);
  }

  function onkeydown(event: KeyboardEvent): void {
    const [step, letter] = [
      STEPS[event.key],
      COLOURS.find((name) => name === event.key.toUpperCase()),
    ];
    if (step) moveTo(cursor.x + step[0], cursor.y + step[1]);
    else if (letter) colour = letter;
    else if (event.key === 'Enter') void backend.practise('apply');
    else if (!/^(Space|Backspace|Delete)$/.test(event.code)) return;
    else if (!event.repeat) beginStroke(event.code !== 'Space');
    event.preventDefault();
  }

  function onkeyup(event: KeyboardEvent): void {
    if (STEPS[event.key]) return;
    event.preventDefault();
    stroke = null;
  }

  /** Only another page replaces what is being typed: the draft's own text lags behind the keys. */
  const pageIndex = $derived(game.practice?.page?.index);
  let typed = $derived.by(() => {
    void pageIndex;
    return untrack(() => ({ hold: draft.hold, queue: draft.queue }));
  });

  takeKeys((event) => editorKey(event, pageIndex));

  function type(change: Partial<typeof typed>): void {
    typed = { ...typed, ...change };
    void backend.practise({ type: typed });
  }
</script>

{#snippet field(name: 'hold' | 'queue', most: number)}
  <label class={name}>
    <span class="label">{words.fields[name]}</span>
    <input
      type="text"
      spellcheck="false"
      maxlength={most}
      value={typed[name]}
      oninput={(event) => type({ [name]: event.currentTarget.value })}
      onkeydown={(event) => event.key === 'Enter' && backend.practise('apply')}
    >
  </label>
{/snippet}

<Split caption={words.cursor({ column: cursor.x + 1, row: cursor.y + 1 })}>
  <h1>{words.title}</h1>
  {#if game.practice?.page}
    <section class="card"><Pages page={game.practice.page} /></section>
  {/if}
  <section class="card">
    <Choice
      label={words.colour}
      values={COLOURS}
      names={[words.grey, ...COLOURS.slice(1)]}
      value={colour}
      onchange={(chosen) => (colour = chosen)}
    />
    <p class="note">{words.about}</p>
  </section>
  <section class="card">
    <div class="row">
      {#if game.has_hold}
        {@render field('hold', 1)}
      {/if}
      {@render field('queue', 2000)}
    </div>
    <p class="note">{words.queueAbout}</p>
  </section>
  <p class="problem" role="alert">{draft.problem ? draftProblem(draft.problem) : ''}</p>
  <div class="row">
    <button type="button" class="button primary" onclick={() => backend.practise('apply')}>
      {words.play}
    </button>
    <button type="button" class="button" onclick={() => backend.practise('erase_all')}>
      {words.eraseAll}
    </button>
    <button type="button" class="button" onclick={() => backend.practise('leave')}>
      {text.cancel}
    </button>
  </div>
  <p class="row note">
    <KeyNote codes={['Tab']} does={words.hints.next} />
    <KeyNote codes={['Enter']} does={words.hints.play} />
    <KeyNote codes={['Escape']} does={words.hints.cancel} />
  </p>

  {#snippet board(room)}
    <button
      type="button"
      class="surface"
      aria-label={(letterAt(cursor) === '.' ? words.emptyCell : words.cell)({
        column: cursor.x + 1,
        row: cursor.y + 1,
        letter: letterAt(cursor),
      })}
      {onpointerdown}
      onpointermove={follow}
      onlostpointercapture={() => (stroke = null)}
      onblur={() => (stroke = null)}
      {onkeydown}
      {onkeyup}
      {@attach focusIf(true)}
    >
      <Board
        size={game.category}
        field={{ stack: draft.stack, piece: null, ghost: null, hint: null, culprits: [] }}
        {room}
        bind:cellSize
      />
      <i
        style:width="{cellSize}px"
        style:height="{cellSize}px"
        style:left="{2 + cursor.x * cellSize}px"
        style:bottom="{2 + cursor.y * cellSize}px"
      ></i>
    </button>
  {/snippet}
</Split>

<style>
  label {
    display: grid;
    gap: 0.2rem;
  }

  .hold {
    width: 4rem;
  }

  .queue {
    flex: 1;
  }

  input {
    text-transform: uppercase;
  }

  .problem {
    min-height: 2.7rem;
  }

  .surface {
    position: relative;
    outline-color: transparent;
    cursor: crosshair;
    touch-action: none;
  }

  i {
    position: absolute;
    border: 2px solid var(--line);
    border-radius: 0.2rem;
  }

  .surface:is(:focus, :hover) i {
    border-color: var(--text);
  }
</style>
