<!-- How hard an encounter is, among the marks of the campaign's edition. -->
<script lang="ts">
  import { editionOf } from '../../../shared/editions'
  import type { Difficulty } from '../../../shared/views/prep'
  import { view } from '../kit'

  let { difficulty }: { difficulty: Difficulty } = $props()

  const { label, tone, working, value, marks, xp } = $derived(difficulty)

  /** The marks are evenly spaced, so that their labels never collide. */
  const filled = $derived.by(() => {
    const stops = [0, ...marks.map(({ at }) => at)]
    const step = stops.findLastIndex((at) => value >= at)
    const from = stops[step] ?? 0
    return Math.min(1, (step + (value - from) / ((stops[step + 1] ?? from * 1.5) - from)) / stops.length)
  })
</script>

<div class="card stack tight" role="group" aria-label="Difficulty" data-tone={tone}>
  <div class="row">
    <h2 class="toned">{label}</h2>
    <span class="grow muted">{working}</span>
    {#if editionOf(view.setup.edition).xpDependsOnLevel}<span class="muted">{xp.toLocaleString('en')} XP</span>{/if}
  </div>
  <div class="bar"><span style:width="{100 * filled}%"></span></div>
  <div class="marks muted small" style:padding-inline="{50 / (marks.length + 1)}%">
    {#each marks as mark (mark.label)}
      <span>{mark.label} <data value={mark.at}>{mark.at.toLocaleString('en')}</data></span>
    {/each}
  </div>
</div>

<style>
  .row {
    align-items: baseline;
  }
  .bar {
    height: 6px;
    border-radius: 3px;
    background: var(--sunken);
  }
  .bar span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--tone);
  }
  .marks {
    display: flex;
  }
  .marks span {
    position: relative;
    flex: 1;
    padding: 0 3px;
    text-align: center;
  }
  .marks span::before {
    content: '';
    position: absolute;
    inset: -13px auto auto 50%;
    height: 12px;
    border-left: 1px solid var(--line-strong);
  }
  @media (width < 1120px) {
    data {
      display: block;
    }
  }
</style>
