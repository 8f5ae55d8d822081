<!-- What every tool is made of: a surface over the map that takes the pointer and the keys, with a bar and a hint. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import Board from '../../../map/Board.svelte'
  import Drawing from '../../../map/Drawing.svelte'
  import { viewing } from '../viewing.svelte'
  import { Steering, type Handlers } from './steering.svelte'

  interface Props extends Handlers {
    hint: string
    cursor?: string
    /** A popover that stays open, and keeps the keyboard, while the map is clicked. */
    keeps?: HTMLElement | null
    options?: Snippet
    /** In a Board. */
    overlay?: Snippet
    /** In a Drawing. */
    drawing?: Snippet
  }
  let { hint, cursor = 'crosshair', keeps, options, overlay, drawing, ...handlers }: Props = $props()

  const hintId = $props.id()
  let surface: HTMLElement
  const steering = new Steering(
    () => surface,
    () => handlers,
  )

  onMount(() => {
    const wasInUse = viewing.surface && document.activeElement === document.body
    viewing.surface = surface
    if (wasInUse) surface.focus()
    return steering.cancel
  })

  // The browser leaves a popover open at a click on a button that would show it.
  function invoking(button: HTMLButtonElement) {
    button.popoverTargetElement = keeps ?? null
    const steer = (event: KeyboardEvent) => {
      const isFree = !(event.target as Element).matches('select, input:not([type=checkbox])')
      if (isFree && /^(Arrow|Page)/.test(event.key)) steering.keydown(event)
    }
    const box = keeps
    box?.addEventListener('keydown', steer)
    return () => box?.removeEventListener('keydown', steer)
  }
</script>

<Board camera={viewing.camera} view={viewing.view} size={viewing.size}>
  <Drawing size={viewing.size}>
    {@render drawing?.()}
    {#if steering.cursor}<circle cx={steering.cursor[0]} cy={steering.cursor[1]} r="0.2" />{/if}
  </Drawing>
  {@render overlay?.()}
</Board>
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application is both) -->
<div
  class="surface"
  role="application"
  aria-label="Map"
  aria-describedby={hintId}
  tabindex="0"
  style:cursor={steering.isPanning ? 'grabbing' : cursor}
  bind:this={surface}
  onpointerdown={steering.down}
  onpointermove={steering.move}
  onpointerup={steering.up}
  onpointerleave={steering.leave}
  onpointercancel={steering.cancel}
  onblur={steering.cancel}
  onwheel={steering.wheel}
  onkeydown={steering.keydown}
  oncontextmenu={(event) => event.preventDefault()}
>
  {#if keeps}
    <button
      type="button"
      tabindex="-1"
      aria-label="Place the area"
      popovertargetaction="show"
      onmousedown={(event) => event.preventDefault()}
      {@attach invoking}
    ></button>
  {/if}
</div>
{#if options}<div class="options row wrap small" role="group" aria-label="Tool options">{@render options()}</div>{/if}
<p class="hint small truncate" id={hintId} title={hint}>{hint}</p>

<style>
  .surface,
  button {
    position: absolute;
    inset: 0;
    outline-offset: -2px;
    touch-action: none;
  }
  button,
  button:hover {
    border: 0;
    background: none;
    cursor: inherit;
  }
  circle {
    fill: var(--amber-fill);
    stroke: var(--ink);
    stroke-width: calc(2 * var(--thin));
  }
  .options.row {
    --control: 24px;
    position: absolute;
    top: 6px;
    left: 6px;
    gap: 5px 10px;
    max-width: calc(100% - 12px);
    padding: 5px 8px;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--surface);
  }
  .options :global(:is(input, select)) {
    font-size: 12px;
  }
  .options > :global(label:not(.check)) {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--muted);
  }
  /* In the strip under the map. */
  .hint {
    position: absolute;
    top: 100%;
    left: 10px;
    width: calc(100% - var(--hint-stops));
    height: var(--strip);
    contain: strict;
    color: var(--muted);
    line-height: var(--strip);
  }
  @media (width < 1120px) {
    .hint {
      left: 6px;
      align-content: center;
      font-size: 11px;
      line-height: 12px;
      white-space: normal;
    }
  }
</style>
