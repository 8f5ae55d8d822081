<!-- Holds the place of a line that is out of sight. -->
<script lang="ts">
  import { nameOf, view } from '../kit'
  import type { Entry } from './entries'
  import { order } from './picking.svelte'

  let { entry }: { entry: Entry } = $props()
  const tall = $derived(entry.ids.length > 1 || !!view.rows.get(entry.key)?.segments?.length)
</script>

<li
  data-key={entry.key}
  data-line={entry.ids.join(' ')}
  style:height="{order.visibleRows.heightOf(entry.key) ?? (tall ? 54 : 29)}px"
>
  {entry.ids.map(nameOf).join(', ')}
</li>

<style>
  li {
    padding: 4px 0 0 40px;
    font-size: 14px;
    white-space: nowrap;
  }
</style>
