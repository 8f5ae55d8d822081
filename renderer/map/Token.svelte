<!-- A creature on a Board. `x` and `y` are its top left corner. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'
  import type { Tone } from '../../shared/views/looks'
  import { initialsOf } from './initials'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    x: number
    y: number
    /** The squares along its side. */
    size: number
    name: string
    side: 'character' | 'ally' | 'foe'
    portrait?: string
    /** The share of its hit points that is left. Without it there is no bar. */
    health?: number
    marks?: readonly { label: string; tone?: Tone }[]
    acting?: boolean
    picked?: boolean
    /** Defeated or dead. */
    out?: boolean
    /** Hidden from players, or left behind by a drag. */
    faint?: boolean
  }
  let { x, y, size, name, side, portrait, health, marks = [], acting, picked, out, faint, ...rest }: Props = $props()

  const MOST_MARKS = 3
  const number = $derived(/ (\d+)$/.exec(name)?.[1])
  const initials = $derived(initialsOf(name))
</script>

<div
  class={['token', side, { acting, picked, out, faint, long: initials.length > 2 }]}
  style:--x={x}
  style:--y={y}
  style:--size={size}
  {...rest}
>
  {#if portrait}
    <img src="/images/{portrait}" alt="" draggable="false" />
    {#if number}<span class="number">{number}</span>{/if}
  {:else}{initials}{/if}
  {#if health !== undefined && !out}
    <span class={['health', { low: health <= 0.5 }]} style:--left="{100 * Math.max(0, health)}%"></span>
  {/if}
  {#if marks.length && !out}
    <span class="marks">
      {#each marks.slice(0, MOST_MARKS) as { label, tone }, index (index)}
        <span data-mark={tone}>
          {index === MOST_MARKS - 1 && marks.length > MOST_MARKS ? '+' : [...label][0]}
        </span>
      {/each}
    </span>
  {/if}
</div>

<style>
  /* No blurred shadow, filter or opacity on an ordinary token: each is paid for hundreds of times. */
  .token {
    --across: calc(var(--size) * var(--square) - 6px);
    --ring: max(3px, calc(2 * var(--pixel)));
    position: absolute;
    top: calc(var(--y) * var(--square) + 3px);
    left: calc(var(--x) * var(--square) + 3px);
    display: grid;
    place-items: center;
    width: var(--across);
    height: var(--across);
    border: var(--ring) solid var(--side);
    border-radius: 50%;
    background: color-mix(in srgb, var(--side) 22%, var(--ink));
    box-shadow: 0 0 0 var(--pixel) var(--ink);
    color: var(--paper);
    font: 600 calc(var(--across) * 0.54) / 0 var(--font-display);
    white-space: nowrap;
  }
  .long {
    font-size: calc(var(--across) * 0.44);
  }
  .character {
    --side: var(--party);
    z-index: 1;
  }
  .ally {
    --side: var(--friend);
  }
  /* A foe differs in shape too, for those who cannot tell the colours apart. */
  .foe {
    --side: var(--enemy);
    border-radius: 30%;
  }
  .acting {
    z-index: 2;
    box-shadow:
      0 0 0 var(--pixel) var(--ink),
      0 0 0 calc(var(--pixel) + 1.6 * var(--ring)) var(--amber-fill),
      0 0 0 calc(2 * var(--pixel) + 1.6 * var(--ring)) var(--ink);
  }
  .picked {
    z-index: 3;
    border-color: white;
    background: var(--side);
    color: var(--ink);
    outline: var(--ring) solid white;
  }
  .faint {
    border-style: dashed;
    opacity: 0.72;
  }
  .out {
    --side: #777d83;
    z-index: 0;
    opacity: 0.6;
    text-decoration: line-through;
  }
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
  }
  .out img {
    filter: grayscale(1);
  }
  .health {
    --fill: var(--paper);
    position: absolute;
    inset: auto 8% calc(-1.4 * var(--ring));
    height: max(7px, calc(4 * var(--pixel)));
    border: var(--pixel) solid var(--ink);
    background: linear-gradient(90deg, var(--fill) var(--left), #3a4046 0);
  }
  .low {
    --fill: #ff7b68;
  }
  .marks {
    position: absolute;
    top: -9px;
    right: -9px;
    display: flex;
  }
  .marks span,
  .number {
    display: grid;
    place-items: center;
    min-width: 21px;
    height: 21px;
    border: var(--pixel) solid var(--ink);
    border-radius: 11px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px;
    text-transform: uppercase;
  }
  .number {
    position: absolute;
    bottom: 2px;
    left: -7px;
  }
  .marks [data-mark='bad'] {
    background: #f79587;
  }
  .marks [data-mark='warn'] {
    background: var(--amber-fill);
  }
  .marks [data-mark='good'] {
    background: #84c8e0;
  }
  .marks [data-mark='radiation'] {
    background: #97e64f;
  }
</style>
