<!-- Advantage or disadvantage on the GM's word, where the edition has them. -->
<script lang="ts">
  import { editionOf } from '../../../shared/editions'
  import { capital } from '../../../shared/words'
  import { view } from '../kit'

  let { edge = $bindable() }: { edge?: 'advantage' | 'disadvantage' } = $props()
</script>

{#if editionOf(view.setup.edition).hasAdvantage}
  {#each ['advantage', 'disadvantage'] as const as one (one)}
    <button
      type="button"
      class="small"
      aria-pressed={edge === one}
      onclick={() => (edge = edge === one ? undefined : one)}
    >
      {capital(one)}
    </button>
  {/each}
{/if}
