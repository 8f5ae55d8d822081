<!-- A rough reading of the radiation where the party stands. -->
<script lang="ts">
  import type { GeigerReading } from '../../shared/views/map'
  import Icon from '../ui/Icon.svelte'
  import { startClicks } from './clicks'

  let { reading, sound }: { reading: GeigerReading; sound: boolean } = $props()
  const strength = $derived(reading.strength)

  $effect(() => (sound ? startClicks(strength) : undefined))
</script>

<p class={{ hot: strength > 0 }} role="status" aria-label="Geiger counter">
  <Icon name="radiation" />
  <span class="bars">
    {#each [1, 2, 3] as bar (bar)}<span class={{ lit: bar <= strength }} style:height="{bar * 0.25}em"></span>{/each}
  </span>
  {reading.word}
</p>

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3em;
    color: var(--muted);
    font-size: 3em;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .hot {
    color: var(--radium);
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 0.08em;
  }
  .bars span {
    width: 0.22em;
    background: #ffffff2b;
  }
  .bars .lit {
    background: currentColor;
  }
</style>
