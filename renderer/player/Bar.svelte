<!-- Only for health that the players are given as a bar or numbers. -->
<script lang="ts">
  import type { Health } from '../../shared/views/player'
  import { shareOf } from './health'

  let { health }: { health: Health } = $props()
  const share = $derived(shareOf(health))
</script>

{#if share !== undefined}
  <div class="bar" role="img" aria-label="{Math.max(0, Math.round(share * 100))}% of hit points">
    <div class={{ half: share <= 0.5, low: share <= 0.25 }} style:width="{100 * Math.max(0, share)}%"></div>
  </div>
{/if}

<style>
  .bar {
    flex: none;
    height: 0.17em;
    overflow: hidden;
    border-radius: 1em;
    background: color-mix(in srgb, var(--text) 13%, transparent);
  }
  .bar div {
    height: 100%;
    background: var(--health);
  }
  .bar .half {
    background: var(--amber);
  }
  .bar .low {
    background: var(--bad);
  }
</style>
