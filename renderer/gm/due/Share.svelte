<!-- Whether the rollers' phones show what a card's rolls are for. -->
<script lang="ts">
  import type { DueRollView } from '../../../shared/views/gm'
  import { run } from '../kit'
  import { phones } from '../phones/status.svelte'

  let { rolls }: { rolls: DueRollView[] } = $props()

  const onPhones = $derived(phones.status.on ? rolls.filter(({ shared }) => shared !== undefined) : [])
  const isShared = $derived(onPhones.every(({ shared }) => shared))
</script>

{#if onPhones.length > 0}
  <button
    class="small quiet"
    title="{isShared ? 'Phones show' : 'Show on phones'} the reason, DC, modifier and price in points"
    onclick={() => run({ type: 'phone.share', rolls: onPhones.map(({ id }) => id), shared: !isShared })}
  >
    {isShared ? 'Unshare' : 'Share'}
  </button>
{/if}
