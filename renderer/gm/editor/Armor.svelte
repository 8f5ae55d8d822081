<script lang="ts">
  import type { Edition } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import { signed } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import Bonus from './Bonus.svelte'
  import Needed from './Needed.svelte'
  import { modifierIn } from '../../../shared/proficiency'

  let { stats = $bindable(), edition }: { stats: Stats; edition: Edition } = $props()
</script>

<Bonus label="Initiative" placeholder={signed(modifierIn(stats, 'dex'))} bind:value={stats.initiative} />
<Needed label="AC" max={200} bind:value={stats.ac} />
{#if edition.hasTouchAc}
  <NumberField label="Touch" bind:value={stats.touchAc} />
  <NumberField label="Flat-footed" bind:value={stats.flatFootedAc} />
{/if}
<NumberField
  label="Max Dex"
  title="The most that Dexterity adds to AC: 2 in medium armor, 0 in heavy. It matters when Dexterity changes in play."
  placeholder="any"
  min={0}
  bind:value={stats.maxDex}
/>
