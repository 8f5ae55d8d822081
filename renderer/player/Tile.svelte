<!-- One place in the order. It fills its cell, and its type scales with it. -->
<script lang="ts">
  import { isOut } from '../../shared/views/gm'
  import type { PlayerCreature } from '../../shared/views/player'
  import { unnumbered } from '../../shared/words'
  import Bar from './Bar.svelte'
  import Face from './Face.svelte'
  import HealthText from './HealthText.svelte'
  import Marks from './Marks.svelte'
  import { crowdText, widthInStrip } from './tiles'

  interface Props {
    /** Several are a crowd of one `family`. */
    creatures: PlayerCreature[]
    family: string
    /** The ids of whoever acts, and of who is next. */
    active?: string | null
    next?: string | null
    /** It takes two rows. */
    tall?: boolean
    /** It stands in the strip under a map. */
    slim?: boolean
  }
  let { creatures, family, active, next, tall = false, slim = false }: Props = $props()
  const acting = $derived(creatures.find(({ id }) => id === active))
  const isNext = $derived(!acting && creatures.some(({ id }) => id === next))
  const creature = $derived(acting ?? creatures.find(({ standing }) => standing === 'up') ?? creatures[0]!)
  // A strip has no spotlight, so there the one who acts stands for its kind.
  const crowd = $derived(creatures.length > 1 && !(slim && acting))
  const toCome = $derived(
    acting ? creatures.slice(creatures.indexOf(acting) + 1).filter((one) => !isOut(one)).length : 0,
  )
  const out = $derived(isOut(creature))
  const marked = $derived(creature.marks.length > 0 || creature.standing === 'dying' || creature.standing === 'stable')
  // The number tells it from the others of its kind, so a long name is cut before that.
  const base = $derived(crowd ? family : unnumbered(creature.name))
  const number = $derived(crowd ? ` ×${creatures.length}` : creature.name.slice(base.length))
  const lines = $derived(crowd || marked || creature.health.as === 'bar' || creature.health.as === 'numbers')
</script>

<li
  class={['tile', creature.side, { now: acting, next: isNext, out, tall, slim, lines }]}
  style:--letters={base.length + number.length}
  style:--needs={slim ? widthInStrip(creatures, active) : undefined}
  aria-current={!!acting}
>
  <div class="inner">
    {#if creature.portrait}<div class="face"><Face {creature} /></div>{/if}
    <div class="words">
      <div class="top">
        <span class="name"><span class="base">{base}</span>{number}</span>
        {#if !crowd && !slim}<HealthText {creature} />{/if}
        {#if slim && toCome}<span class="under crowd more">+{toCome}</span>{/if}
      </div>
      {#if crowd}<p class="under crowd">{crowdText(creatures)}</p>
      {:else if slim}
        <div class="state"><HealthText {creature} /></div>
        {#if marked}<div class="under"><Marks {creature} /></div>{/if}
      {:else}
        <Bar health={creature.health} />
        {#if marked}<div class="under"><Marks {creature} /></div>{/if}
      {/if}
    </div>
  </div>
</li>

<style>
  .tile {
    --side: var(--good);
    border-radius: 0.7em;
    background: #ffffff12;
    box-shadow: inset 0.45em 0 var(--side);
    container-type: size;
    contain: strict;
  }
  .foe {
    --side: var(--bad);
  }
  .tall {
    grid-row: span 2;
  }
  .next {
    outline: 0.16em dashed var(--line-strong);
    outline-offset: -0.16em;
  }
  .now {
    background: var(--amber-soft);
    outline: 0.28em solid var(--amber-fill);
    outline-offset: -0.28em;
  }
  .out {
    --side: var(--line-strong);
    background: #ffffff06;
    color: var(--muted);
  }
  .inner {
    display: flex;
    align-items: center;
    gap: 0.35em;
    height: 100%;
    padding: 0 0.4em 0 calc(0.7 * var(--u) + 0.2em);
    font-size: min(66cqh, 9.6cqw, 4.2 * var(--u));
  }
  .lines .inner {
    font-size: min(50cqh, 9.6cqw, 4.2 * var(--u));
  }
  .face {
    flex: none;
    height: min(76cqh, 14cqw);
  }
  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: min(0.12em, 2cqh);
    min-width: 0;
  }
  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.3em;
  }
  .name {
    display: flex;
    min-width: 0;
    /* A long name gets smaller before it is cut. */
    font-size: clamp(0.7em, 124cqw / var(--letters), 1em);
    white-space: pre;
  }
  .base {
    overflow: clip visible;
    min-width: 0;
    text-overflow: ellipsis;
  }
  .out .name {
    text-decoration: line-through;
    text-decoration-thickness: 0.06em;
  }
  .under {
    --room: calc(100cqh - 2.6em);
    font-size: 0.62em;
  }
  .tall .under {
    font-size: 0.57em;
  }
  .slim {
    flex: var(--needs) 1 0;
    max-width: calc(max(22, var(--needs)) * 1em);
  }
  .slim .inner {
    gap: 0.2em;
    padding-right: 0.2em;
    font-size: calc(2.6 * var(--u));
  }
  .slim .face {
    height: min(56cqh, 22cqw);
  }
  .slim .name {
    font-size: clamp(0.74em, 170cqw / var(--letters), 1em);
  }
  .slim .words {
    gap: 0.04em;
  }
  .state {
    display: flex;
    font-size: 0.8em;
  }
  .slim .under {
    --room: 1.2em;
    font-size: 0.66em;
  }
  .slim .under :global(li > .icon) {
    display: none;
  }
  .slim p.crowd {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    white-space: normal;
  }
  .more {
    flex: none;
  }
  .crowd {
    overflow: hidden;
    color: var(--muted);
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
