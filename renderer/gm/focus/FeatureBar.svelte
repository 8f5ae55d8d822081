<!-- Under a map only a few lines of a stat block show, so all that it can do is named here, a click away. -->
<script lang="ts">
  import type { FeatureView, StatBlockView } from '../../../shared/views/statblock'
  import { bareName } from '../../../shared/words'

  /** `body` holds the stat block. */
  let { block, body }: { block: StatBlockView; body: HTMLElement } = $props()

  const isUsable = (section: string, { name, ways, spans }: FeatureView) =>
    !!name && (section !== 'trait' || ways.length > 0 || spans.some(({ live }) => live?.kind === 'spell'))
  const features = $derived(
    block.sections.flatMap(({ section, features }) => features.filter((feature) => isUsable(section, feature))),
  )

  /** One that has a form opens it beside its words. The rest are only brought into sight, since using them is at once. */
  function open({ index, ways }: FeatureView) {
    const text = body.querySelector(`[data-feature="${index}"]`)
    text?.scrollIntoView({ block: 'nearest', container: 'nearest' } as ScrollIntoViewOptions)
    if (ways.length > 0) text?.querySelector<HTMLElement>('button.name')?.click()
  }
</script>

{#if features.length}
  <div class="row" role="group" aria-label="Its actions">
    {#each features as feature, place (place)}
      <button
        class={['small', { spent: feature.struck || feature.counter?.left === 0 }]}
        title={feature.struck ?? feature.name}
        onclick={() => open(feature)}
      >
        <span class="truncate">{bareName(feature.name)}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .row {
    flex-wrap: wrap;
    gap: 3px;
    max-height: 57px;
    padding: 3px 10px 3px 16px;
    overflow: hidden auto;
    border-bottom: 1px solid var(--line);
  }
  button {
    max-width: 150px;
  }
  @media (height < 620px) {
    .row {
      max-height: 31px;
    }
  }
  .spent {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
