<!-- A creature on a Board. `x` and `y` are its top left corner. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements'
  import type { Tone } from '../../shared/views/looks'
  import { unnumbered } from '../../shared/words'
  import Icon from '../ui/Icon.svelte'
  import type { AnyIcon } from '../ui/icons'
  import { initialsOf } from './initials'

  interface Props extends HTMLAttributes<HTMLDivElement> {
    x: number
    y: number
    /** The squares along its side. */
    size: number
    name: string
    side: 'character' | 'ally' | 'foe'
    portrait?: string
    /** With this it is drawn for players: it bears its name, and the icon stands in for a portrait. */
    icon?: AnyIcon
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
  let {
    x,
    y,
    size,
    name,
    side,
    portrait,
    icon,
    health,
    marks = [],
    acting,
    picked,
    out,
    faint,
    ...rest
  }: Props = $props()

  const MOST_LETTERS = 10
  /** More would cover the icon. */
  const mostMarks = $derived(icon && size === 1 ? 2 : 3)
  const number = $derived(/ (\d+)$/.exec(name)?.[1])
  const initials = $derived(initialsOf(name))
  /** One square has room for one word: a character's first, and a monster's last. */
  const word = $derived.by(() => {
    const words = unnumbered(name).split(' ')
    if (size > 1 || words.join(' ').length <= MOST_LETTERS) return words.join(' ')
    return words.at(side === 'foe' ? -1 : 0) ?? ''
  })
</script>

<div
  class={['token', side, { acting, picked, out, faint, long: initials.length > 2, named: icon }]}
  style:--x={x}
  style:--y={y}
  style:--size={size}
  {...rest}
>
  {#if portrait}<img src="/images/{portrait}" alt="" draggable="false" />
  {:else if icon}<Icon name={icon} />
  {:else if size > 1}<span class="whole">{name}</span>
  {:else}{initials}{/if}
  {#if number && (portrait || icon)}<span class="number">{number}</span>{/if}
  {#if icon && !out}<span class="name truncate" style:--letters={word.length}>{word}</span>{/if}
  {#if health !== undefined && !out}
    <span class={['health', { low: health <= 0.5 }]} style:--left="{100 * Math.max(0, health)}%"></span>
  {/if}
  {#if marks.length && !out}
    <span class="marks">
      {#each marks.slice(0, mostMarks) as { label, tone }, index (index)}
        <span data-mark={tone}>
          {index === mostMarks - 1 && marks.length > mostMarks ? '+' : [...label][0]}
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
  .token > :global(svg.icon.icon) {
    width: 62%;
    height: 62%;
    margin-bottom: 24%;
    overflow: visible;
    color: color-mix(in srgb, var(--side) 45%, var(--paper));
    stroke-width: calc(1.3 + 1 / var(--size));
  }
  .whole {
    max-width: 100%;
    max-height: 3.2em;
    overflow: hidden;
    font-size: calc(var(--square) * 0.5);
    line-height: 1.05;
    text-align: center;
    white-space: normal;
  }
  /* No wider than its squares, so that a neighbor's is never covered. */
  .name {
    --room: calc(var(--size) * var(--square));
    position: absolute;
    bottom: 0;
    max-width: var(--room);
    padding: 0 0.1em;
    border-radius: 0.2em;
    background: var(--ink);
    color: var(--paper);
    font-size: clamp(14px, 2.15 * var(--room) / var(--letters), 14px + 7px * var(--size));
    line-height: 1.1;
  }
  .named .number {
    inset: -7px auto auto -7px;
    min-width: 26px;
    height: 26px;
    border-radius: 13px;
    font-size: 23px;
  }
  .named .health {
    bottom: calc(-1 * max(7px, 4 * var(--pixel)));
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
