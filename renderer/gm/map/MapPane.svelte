<!-- The map in Play, above whoever acts. The strip under it can be dragged, to share the height between them. -->
<script lang="ts" module>
  /** The map's share of the height. At 1, the name, hit form and actions of whoever acts are still there. */
  const SHARES = { least: 0.25, usual: 0.56, most: 1 }
  let share = $state(SHARES.usual)
</script>

<script lang="ts">
  import { clamp } from '../../map/camera'
  import Icon from '../../ui/Icon.svelte'
  import { keyOf, useActions } from '../kit'
  import { mapActions } from './actions'
  import Toolbar from './Toolbar.svelte'
  import { viewing, type ToolProps } from './viewing.svelte'
  import Viewport from './Viewport.svelte'

  let { map }: ToolProps = $props()

  let pane: HTMLElement
  const resize = () => (share = [SHARES.usual, SHARES.most].find((stop) => stop > share) ?? SHARES.least)
  const shrink = () => (share = share > SHARES.usual ? SHARES.usual : SHARES.least)
  useActions(() => mapActions(resize))

  function dragEdge(event: PointerEvent & { currentTarget: HTMLElement }) {
    const whole = pane.parentElement?.getBoundingClientRect()
    if (whole && event.currentTarget.hasPointerCapture(event.pointerId))
      share = clamp((event.clientY - whole.top) / whole.height, SHARES.least, SHARES.most)
  }
</script>

<section aria-label="The map" style:--share={share} bind:this={pane}>
  <Toolbar {map} />
  {#key map.id}<Viewport {map} />{/key}
  <footer class="row">
    <button class="icon small" aria-label="Zoom out" title="Zoom out" onclick={() => viewing.zoom(1 / 1.4)}>
      <Icon name="minus" size={14} />
    </button>
    <button class="icon small" aria-label="Zoom in" title="Zoom in" onclick={() => viewing.zoom(1.4)}>
      <Icon name="add" size={14} />
    </button>
    <button class="small quiet muted" title="Show the whole map" onclick={() => viewing.fit()}>Fit</button>
    <button class="icon small" aria-label="Less map" title="Less map" disabled={share <= SHARES.least} onclick={shrink}>
      <Icon name="up" size={15} />
    </button>
    <button
      class="icon small"
      aria-label="More map"
      title="More map ({keyOf('map.resize')})"
      disabled={share >= SHARES.most}
      onclick={resize}
    >
      <Icon name="down" size={15} />
    </button>
    <div
      class="edge"
      role="presentation"
      onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onpointermove={dragEdge}
    ></div>
  </footer>
</section>

<style>
  section {
    --strip: 26px;
    --hint-stops: 150px;
    display: grid;
    flex: none;
    grid-template: auto minmax(0, 1fr) var(--strip) / minmax(0, 1fr);
    height: min(var(--share) * 100%, 100% - 110px);
    contain: strict;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  /* The bars take more of a low window, and the stat block must keep some lines. */
  @media (height < 620px) {
    section {
      height: min(var(--share) * 110% - 60px, 100% - 110px);
      min-height: 56px;
    }
  }
  footer {
    justify-content: flex-end;
    gap: 0;
    padding: 0 4px;
    border-top: 1px solid var(--line);
  }
  .edge {
    position: absolute;
    inset: auto var(--hint-stops) 0 0;
    height: 8px;
    cursor: row-resize;
    touch-action: none;
  }
</style>
