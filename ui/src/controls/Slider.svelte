<!-- @component A number that can be slid or typed. -->
<script lang="ts">
  import { text } from '../text';
  import { typed } from '../text/format';
  import { filledTo } from './track';

  interface Props {
    label: string;
    value: number;
    limits: [number, number];
    /** Where the slider ends, if the values beyond are rarely wanted. They can still be typed. */
    usualMost?: number;
    /** How far one press of an arrow moves it. Under 1, decimals can be typed. */
    step?: number;
    unit?: string;
    about?: string;
    onchange: (value: number) => void;
  }
  const { label, value, limits, usualMost, step = 1, unit = '', about, onchange }: Props = $props();

  const id = $props.id();
  const [least, most] = $derived(limits);
  const sliderEnd = $derived(Math.max(usualMost ?? most, value));
  const hasDecimals = $derived(step < 1);
  const form = $derived(hasDecimals ? /^\s*(\d+[.,]?\d*|[.,]\d+)\s*$/ : /^\s*\d+\s*$/);
  const numberIn = (entry: string): number => Number(entry.replace(',', '.'));
  const isAllowed = (entry: string): boolean =>
    form.test(entry) && least <= numberIn(entry) && numberIn(entry) <= most;

  let field: HTMLInputElement;
  /** What is being typed, which may not be a valid number yet. */
  let draft: string | null = $state(null);
  const refused = $derived(draft !== null && !isAllowed(draft));

  let beforeTyping = 0;

  /** A refused entry undoes its own first digits: "40" as a width must not leave 4. */
  function type(entry: string): void {
    if (draft === null) beforeTyping = value;
    draft = entry;
    onchange(isAllowed(entry) ? numberIn(entry) : beforeTyping);
  }
</script>

<div>
  <div class="slider">
    <label for={id}>{label}</label>
    <input
      {id}
      type="range"
      min={least}
      max={sliderEnd}
      {step}
      {value}
      style:background-size={filledTo((value - least) / (sliderEnd - least))}
      oninput={(event) => onchange(event.currentTarget.valueAsNumber)}
      onkeydown={(event) => /^\d$/.test(event.key) && field.focus()}
    >
    <input
      bind:this={field}
      type="text"
      inputmode={hasDecimals ? 'decimal' : 'numeric'}
      maxlength="6"
      aria-label={text.settings.typed({ label })}
      aria-invalid={refused}
      value={draft ?? typed(value)}
      oninput={(event) => type(event.currentTarget.value)}
      onfocus={() => field.select()}
      onmousedown={(event) => {
        // The click would put a caret where the selection was.
        event.preventDefault();
        field.focus();
      }}
      onblur={() => (draft = null)}
      onkeydown={(event) => event.key === 'Enter' && document.getElementById(id)?.focus()}
    >
    {#if unit}
      <span class="note unit">{unit}</span>
    {/if}
  </div>
  {#if refused}
    <p class="note refused" role="alert">
      {(hasDecimals ? text.settings.allowed : text.settings.allowedWhole)({
        least: typed(least),
        most: typed(most),
      })}
    </p>
  {:else if about}
    <p class="note">{about}</p>
  {/if}
</div>

<style>
  .slider {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }

  label {
    flex: 1;
  }

  [type="range"] {
    width: 11rem;
  }

  [type="text"] {
    width: 3.8rem;
    padding-block: 0.25rem;
    text-align: right;
  }

  .unit {
    width: 1.3rem;
    margin-left: -0.3rem;
  }

  .refused {
    color: var(--danger);
  }
</style>
