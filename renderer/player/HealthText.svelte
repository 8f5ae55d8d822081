<script lang="ts">
  import type { PlayerCreature } from '../../shared/views/player'
  import { capital } from '../../shared/words'
  import Icon from '../ui/Icon.svelte'
  import { numberText } from '../ui/working'

  let { creature }: { creature: PlayerCreature } = $props()
  const { health, standing, boost } = $derived(creature)
</script>

<span class="health">
  {#if standing !== 'up' && (health.as !== 'numbers' || standing === 'dead')}
    <span class="word out">{capital(standing)}</span>
  {:else if health.as === 'numbers'}
    {#if boost?.points}<span class="points"><Icon name="star" label={capital(boost.name)} />{boost.points}</span>{/if}
    <span class={{ low: health.hp <= health.maxHp / 4 }}>
      {numberText(health.hp)}<small>/{health.maxHp}</small>{#if health.tempHp}<small class="temp">
          +{health.tempHp}
        </small>{/if}
    </span>
  {:else if health.as === 'words'}
    <span class="word" data-word={health.word}>{health.word}</span>
  {:else if health.as === 'damage'}
    <span class="word">{health.damage ? `Took ${health.damage}` : 'Unhurt'}</span>
  {/if}
</span>

<style>
  .health {
    display: inline-flex;
    flex: none;
    align-items: baseline;
    gap: 0.45em;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
    font-size: 0.72em;
  }
  .temp {
    margin-left: 0.2em;
    color: var(--good);
  }
  .points {
    color: var(--amber);
    font-size: 0.8em;
  }
  .points :global(svg) {
    margin-right: 0.08em;
    fill: currentColor;
    vertical-align: -0.08em;
    scale: 0.85;
  }
  .word {
    font-size: 0.74em;
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  .out,
  [data-word='Unhurt'] {
    color: var(--muted);
  }
  [data-word='Bloodied'] {
    color: var(--amber);
  }
  .low,
  [data-word='Near death'] {
    color: var(--bad);
  }
</style>
