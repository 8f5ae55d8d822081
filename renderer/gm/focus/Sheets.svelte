<!--
  The last sheet with a stat block, and the last without, both stay laid out. They have little in common, and building
  one afresh whenever the turn passes from a monster to a character takes more than a frame.
-->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { view } from '../kit'
  import FocusBody from './FocusBody.svelte'

  type Sheet = ComponentProps<typeof FocusBody>
  let { sheet }: { sheet: Sheet } = $props()

  let before: [withBlock?: Sheet, without?: Sheet] = []
  const kept = $derived.by(() => {
    before = sheet.block ? [sheet, before[1]] : [before[0], sheet]
    return before
  })
</script>

{#each kept as one, place (place)}
  {#if one && view.rows.has(one.row.id)}
    <div class={{ away: one !== sheet }}><FocusBody {...one} /></div>
  {/if}
{/each}

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: 8px;
  }
  .away {
    margin-bottom: -8px;
    content-visibility: hidden;
  }
</style>
