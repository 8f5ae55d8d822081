<!-- The character, as its player knows it. -->
<script lang="ts">
  import type { PhoneCharacter, PhoneCounter } from '../../../shared/views/phone'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import type { Intent } from '../act/intent'
  import Leave from '../join/Leave.svelte'
  import { phone } from '../phone.svelte'
  import Pips from './Pips.svelte'

  let { character, begin }: { character: PhoneCharacter; begin: (intent: Intent) => void } = $props()
  const { standing, deathSaves, boost, conditions, gauges, counters } = $derived(character)

  /** With more it is a pool, of which any number may go at once. */
  const MOST_PIPS = 9

  function use(counter: PhoneCounter) {
    if (counter.max > MOST_PIPS) begin({ kind: 'counter', counter })
    else void phone.request('ask.counter', { counter: counter.id, amount: 1 })
  }
</script>

<div class="tab">
  {#if standing !== 'up'}
    <section class="card row standing" data-tone={standing === 'stable' ? 'good' : 'bad'}>
      <h2 class="grow toned">{capital(standing)}</h2>
      {#if standing === 'dying' && deathSaves}
        <div class="stack tight small">
          <p class="row" data-tone="good">
            Passed <Pips filled={deathSaves.passed} of={3} label="{deathSaves.passed} of 3" />
          </p>
          <p class="row">Failed <Pips filled={deathSaves.failed} of={3} label="{deathSaves.failed} of 3" /></p>
        </div>
      {/if}
    </section>
  {/if}

  {#if boost || gauges.length}
    <ul class="tiles">
      {#if boost}
        <li class="card stack tight" data-tone="warn">
          <span class="eyebrow">{boost.name}</span>
          <span class="row figure toned star"><Icon name="star" size={22} />{boost.points}</span>
        </li>
      {/if}
      {#each gauges as { label, value, max, text, tone = 'plain' }, place (place)}
        <li class="card stack tight" data-tone={tone}>
          <span class="eyebrow">{label}</span>
          <span class="figure toned">{value}<small class="muted">/{max}</small></span>
          <span class="gauge" style:--share="{(100 * value) / Math.max(1, max)}%"></span>
          {#if text}<span class="small">{text}</span>{/if}
        </li>
      {/each}
    </ul>
  {/if}

  <section class="stack">
    <h2 class="eyebrow">Conditions</h2>
    {#each conditions as { label, icon, tone = 'plain', text, left }, place (place)}
      <article class="card condition stack tight" data-tone={tone}>
        <p class="row toned">
          {#if icon}<Icon name={icon} size={18} />{/if}<b class="grow">{label}</b>
          {#if left}<span class="chip"><Icon name="hourglass" size={13} />{left}</span>{/if}
        </p>
        {#if text}<p class="small written">{text}</p>{/if}
      </article>
    {:else}
      <p class="muted">None that you know of.</p>
    {/each}
  </section>

  {#if counters.length}
    <section class="stack">
      <h2 class="eyebrow">Slots and uses</h2>
      <ul class="card lines">
        {#each counters as counter (counter.id)}
          {const { label, left, max } = $derived(counter)}
          <li class="row">
            <div class="grow stack tight">
              {label}
              {#if max <= MOST_PIPS}<Pips filled={left} of={max} label="{left} of {max} left" />
              {:else}<span class="muted small">{left} of {max} left</span>{/if}
            </div>
            <button aria-label="Use: {label}" disabled={left === 0 || !phone.canRequest} onclick={() => use(counter)}>
              Use
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  <div class="stack leave"><Leave /></div>
</div>

<style>
  .standing {
    border-color: var(--tone);
    background: var(--tone-soft);
  }
  .standing h2 {
    font-size: 32px;
  }
  .standing p {
    justify-content: space-between;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(140px, 1fr));
    gap: 10px;
  }
  .figure {
    font-size: 32px;
  }
  .figure small {
    font-size: 20px;
  }
  .star :global(svg) {
    fill: currentColor;
  }
  .gauge {
    height: 5px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--tone) var(--share), var(--track) 0);
  }
  .condition {
    box-shadow: inset 3px 0 var(--tone);
  }
  .lines button {
    --control: 44px;
    padding: 0 18px;
  }
  .leave {
    margin-top: auto;
  }
</style>
