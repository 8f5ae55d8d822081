<!-- Panels with something going on are open. The quiet ones are a row of buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import type { Panel } from '../../../shared/views/panel'
  import Popover from '../../ui/Popover.svelte'
  import { countForms } from './open-forms'
  import PanelBox from './PanelBox.svelte'
  import PanelView from './PanelView.svelte'

  /** `children` end the row of buttons. */
  let { panels, creature, children }: { panels: Panel[]; creature?: Id; children?: Snippet } = $props()
  const forms = $state({ count: 0 })
  countForms(forms)
  /** A panel that moved would take its open form with it, so they all keep their places until that closes. */
  let places: Panel[] = []
  const placed = $derived.by(() => {
    if (forms.count === 0) places = panels
    return places
  })
  const present = (list: Panel[]) => list.flatMap(({ id }) => panels.find((panel) => panel.id === id) ?? [])

  const busy = $derived(present(placed.filter((panel) => !panel.quiet)))
  const half = $derived(Math.ceil(busy.length / 2))
  const quiet = $derived(present(placed.filter((panel) => panel.quiet)))
</script>

{#if busy.length && creature}
  <div class="card">
    {#each busy as panel (panel.id)}<div class="one"><PanelView {panel} {creature} wide /></div>{/each}
  </div>
{:else if busy.length}
  <!-- CSS columns would lay every board out again and again to balance them, for 50 ms. -->
  <div class="boards">
    {#each [busy.slice(0, half), busy.slice(half)] as column, place (place)}
      <div class="stack column">
        {#each column as panel (panel.id)}<div class="card"><PanelView {panel} /></div>{/each}
      </div>
    {/each}
  </div>
{/if}
<div class="row wrap quiet">
  {#each quiet as panel (panel.id)}
    <Popover label={panel.title} icon={panel.icon} class="small quiet muted"><PanelBox {panel} {creature} /></Popover>
  {/each}
  {@render children?.()}
</div>

<style>
  .card {
    padding: 0;
  }
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(260px, 40%), 1fr));
    gap: 8px;
  }
  .column {
    gap: 8px;
  }
  .boards .card {
    padding: 5px 10px 9px;
  }
  .one {
    padding: 5px 10px;
  }
  .one + .one {
    border-top: 1px solid var(--line);
  }
  .row.quiet {
    gap: 0 2px;
    margin: -2px 0 -2px -7px;
  }
  .quiet:not(:has(> :global(*))) {
    display: none;
  }
</style>
