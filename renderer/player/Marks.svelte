<!-- Conditions, afflictions and death saves, in as many whole lines as `--room` holds. The rest are counted. -->
<script lang="ts">
  import type { PlayerCreature } from '../../shared/views/player'
  import Icon from '../ui/Icon.svelte'
  import { countHidden } from './fit'

  let { creature }: { creature: PlayerCreature } = $props()
  const { standing, deathSaves } = $derived(creature)
  // Shortest first, so that the most fit.
  const marks = $derived(creature.marks.toSorted((a, b) => a.label.length - b.label.length))
</script>

{#snippet pips(count: number, icon: 'check' | 'close', label: string)}
  <span class={['pips', label]} role="img" aria-label="{count} {label}">
    {#each [1, 2, 3] as pip (pip)}
      <span>
        {#if pip <= count}<Icon name={icon} />{/if}
      </span>
    {/each}
  </span>
{/snippet}

<ul {@attach countHidden}>
  {#if standing === 'dying'}
    <li data-tone="bad">
      Dying
      {#if deathSaves}{@render pips(deathSaves.passed, 'check', 'passed')}{@render pips(
          deathSaves.failed,
          'close',
          'failed',
        )}{/if}
    </li>
  {:else if standing === 'stable'}
    <li data-tone="good">Stable</li>
  {/if}
  {#each marks as { label, icon, tone }, place (place)}
    <li data-tone={tone}>
      {#if icon}<Icon name={icon} />{/if}<span class="truncate">{label}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 0.25em;
    max-height: calc(max(1.4em, round(down, var(--room, 100%) + 0.2em, 1.4em)) - 0.2em);
    padding: 0;
    overflow: hidden;
    line-height: 1.2;
    list-style: none;
  }
  ul:global([data-hidden]) {
    padding-right: 1.3em;
  }
  ul:global([data-hidden])::after {
    position: absolute;
    inset: auto 0 0 auto;
    content: '+' attr(data-hidden);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.2em;
    max-width: 100%;
    height: 1.2em;
    padding: 0 0.3em;
    border-radius: 0.2em;
    background: var(--tone-soft, #ffffff1c);
    color: var(--tone, var(--text));
    letter-spacing: 0.02em;
  }
  .pips {
    display: flex;
    gap: 0.1em;
    margin-left: 0.15em;
  }
  .pips span {
    display: grid;
    place-content: center;
    width: 0.8em;
    height: 0.8em;
    border: 0.07em solid;
    border-radius: 50%;
  }
  .pips span:has(:global(svg)) {
    background: currentColor;
  }
  .pips :global(svg) {
    scale: 0.7;
    stroke: var(--sunken);
    stroke-width: 5;
  }
  .passed {
    color: var(--good);
  }
</style>
