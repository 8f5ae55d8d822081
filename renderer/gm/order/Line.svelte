<!-- The frame of one line of the order: its initiative, its tick box, and how it is picked and dragged. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { LAIR, type Id } from '../../../shared/basics'
  import { selection, view } from '../kit'
  import { order, pick } from './picking.svelte'

  interface Props {
    ids: Id[]
    name: string
    /** Undefined for a line that has no place of its own in the order. */
    initiative?: number | null
    creature?: Id
    foe?: boolean
    faded?: boolean
    children: Snippet
  }
  let { ids, name, initiative, creature, foe = false, faded = false, children }: Props = $props()

  const acting = $derived(ids.some((id) => view.acting.has(id)))
  const picked = $derived(ids.every((id) => selection.has(id)))
  const lair = $derived(ids[0] === LAIR)

  function onclick(event: MouseEvent) {
    if (!lair && !(event.target as Element).closest('[data-own-click], [popover]')) pick(ids, event)
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the name is a button) -->
<li
  class={{ acting, picked, foe, faded, listed: initiative === undefined }}
  data-key={ids[0]}
  data-line={ids.join(' ')}
  data-creature={creature}
  aria-current={acting && creature ? 'true' : undefined}
  draggable={initiative !== undefined && !lair}
  {onclick}
>
  {#if initiative === undefined || lair}
    <span class="initiative">{initiative}</span>
  {:else}
    <button
      class="bare initiative"
      data-own-click
      aria-label="{name}’s initiative: {initiative ?? 'none'}"
      onclick={(event) => (order.editing = { anchor: event.currentTarget, ids, value: initiative })}
    >
      {initiative ?? '–'}
    </button>
  {/if}
  {@render children()}
  {#if !lair}
    <input
      type="checkbox"
      data-own-click
      aria-label="Pick {name}"
      checked={picked}
      onchange={() => selection.toggle(ids)}
    />
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template: 24px auto / 36px minmax(0, 1fr) auto minmax(54px, auto) 26px 24px;
    align-items: center;
    column-gap: 4px;
    padding: 2px 0;
    border-bottom: 1px solid var(--line);
    cursor: pointer;
    user-select: none;
    /* Chromium then paints only the lines that change. */
    isolation: isolate;
  }
  /* An unfolded group and the defeated have no stand-ins. */
  .listed {
    contain-intrinsic-size: auto 24px;
    content-visibility: auto;
  }
  li:hover {
    background: var(--raised);
  }
  li.acting {
    position: relative;
    background: var(--amber-soft);
  }
  li.picked {
    background: var(--picked);
  }
  .acting::before {
    content: '';
    position: absolute;
    top: 7px;
    left: 0;
    border: 7px solid transparent;
    border-left-color: var(--amber);
  }
  .foe {
    --health: var(--foe);
  }
  .faded {
    --health: var(--line-strong);
    color: var(--muted);
  }
  .initiative {
    min-height: 24px;
    padding-right: 5px;
    color: var(--muted);
    font: 600 18px/24px var(--font-display);
    text-align: right;
    outline-offset: -2px;
  }
  button.initiative:hover {
    color: var(--text);
  }
  .acting .initiative {
    color: var(--amber);
  }
  input {
    grid-area: 1 / 6;
    margin-left: 2px;
    width: 14px;
    height: 14px;
    appearance: none;
    cursor: pointer;
  }
  li:hover input,
  input:is(:checked, :focus-visible),
  :global(.picking) input {
    appearance: auto;
  }
  input {
    accent-color: var(--focus);
  }
  li :global {
    .name {
      display: flex;
      align-items: center;
      gap: 5px;
      min-width: 0;
      min-height: 24px;
      font-size: 14px;
      font-weight: 560;
    }
    .under:not(.parts) {
      display: flex;
    }
    .under {
      flex-wrap: wrap;
      align-items: center;
      grid-column: 2 / -1;
      gap: 2px 3px;
      margin: -1px 0 2px;
      min-width: 0;
      padding-right: 6px;
    }
  }
  /* What is saved goes to the name. */
  @media (width < 1200px) {
    li {
      grid-template-columns: 30px minmax(0, 1fr) auto minmax(48px, auto) 26px 24px;
      column-gap: 2px;
    }
    .acting::before {
      top: 9px;
      border-width: 5px;
    }
  }
</style>
