<script lang="ts">
  import { isOut } from '../../../shared/views/gm'
  import type { PlayerCreature } from '../../../shared/views/player'
  import Bar from '../../player/Bar.svelte'
  import HealthText from '../../player/HealthText.svelte'
  import Portrait from '../../ui/Portrait.svelte'

  interface Props {
    creature: PlayerCreature
    acting: boolean
    next: boolean
    own: boolean
    onclick: () => void
  }
  let { creature, acting, next, own, onclick }: Props = $props()

  let line: HTMLElement
  $effect(() => {
    if (acting) line.scrollIntoView({ block: 'nearest' })
  })
</script>

<li bind:this={line} aria-current={acting || undefined}>
  <button class={[creature.side, { out: isOut(creature) }]} {onclick}>
    <Portrait image={creature.portrait} name={creature.name} size={36} />
    <span class="grow stack tight">
      <span class="row figure">
        <span class="name truncate">{creature.name}</span>
        {#if own}<span class="chip" data-tone="good">You</span>{/if}
        {#if next}<span class="chip" data-tone="warn">Next</span>{/if}
        <span class="end"><HealthText {creature} /></span>
      </span>
      <Bar health={creature.health} />
      {#if creature.marks.length}
        <span class="row wrap">
          {#each creature.marks as { label, tone }, place (place)}
            <span class="chip" data-tone={tone}><span class="truncate">{label}</span></span>
          {/each}
        </span>
      {/if}
    </span>
  </button>
</li>

<style>
  li {
    padding-bottom: 6px;
    scroll-margin-block: 70px;
    content-visibility: auto;
    contain-intrinsic-size: auto 60px;
  }
  button {
    display: flex;
    gap: 10px;
    width: 100%;
    padding: 8px 12px;
    border-color: var(--line);
    background: var(--surface);
    box-shadow: inset 3px 0 var(--good);
    font-size: 22px;
    text-align: left;
    outline-offset: -2px;
  }
  .foe {
    box-shadow: inset 3px 0 var(--bad);
  }
  [aria-current] button {
    border-color: var(--amber-fill);
    background: var(--amber-soft);
    box-shadow: inset 6px 0 var(--amber-fill);
  }
  .figure {
    line-height: 1.2;
  }
  .out .name {
    color: var(--muted);
    text-decoration: line-through;
  }
  .end {
    margin-left: auto;
  }
  .chip {
    padding-block: 0;
    font-family: var(--font-text);
  }
  .wrap {
    gap: 4px;
  }
</style>
