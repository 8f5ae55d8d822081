<!-- With a creature it is that creature's, and leaves out the numbers that the screen shows above it. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import type { FeatureView, Live, StatBlockView } from '../../../shared/views/statblock'
  import { bareName, signed } from '../../../shared/words'
  import Floating from '../../ui/Floating.svelte'
  import Markdown from '../../ui/Markdown.svelte'
  import { run } from '../kit'
  import ListedSpell from '../spells/ListedSpell.svelte'
  import Pips from './Pips.svelte'
  import Spans from './Spans.svelte'
  import Targets from './Targets.svelte'
  import { use, type Asking } from './use'
  import UseForm from './UseForm.svelte'

  let { view, creature }: { view: StatBlockView; creature?: Id } = $props()

  /** Another creature's turn closes it. */
  let open = $derived<{
    asking?: Asking
    used?: { feature: FeatureView; activity?: number }
    anchor?: HTMLElement
    of?: Id
  }>({ of: creature })
  const close = () => (open = {})

  const details = $derived(creature ? view.details.filter(({ onSheet }) => !onSheet) : view.details)

  const useIn = (feature?: FeatureView) => (live: Live, anchor: HTMLElement) => {
    const name = bareName(feature?.name || view.name)
    const link = creature && feature?.costs && { creature, feature: feature.link, index: feature.index }
    const costs: Command[] = link ? [{ type: 'feature.pay', ...link }] : []
    if (live.kind === 'use' && feature?.ways.length) open = { anchor, used: { feature, activity: live.activity } }
    else open = { anchor, asking: use(live, { creature, name, costs, feature: feature?.index }) }
  }

  /** One that the app cannot carry out is paid for, and its words go on a card. */
  function useWhole(user: Id, feature: FeatureView, anchor: HTMLElement) {
    if (feature.ways.length > 0) open = { anchor, used: { feature } }
    else void run({ type: 'feature.use', creature: user, feature: feature.link, index: feature.index, targets: [] })
  }
</script>

{#snippet lines(shown: StatBlockView['top'])}
  <div class="lines">
    {#each shown as { label, spans }, place (place)}
      <p><b>{label}</b> <Spans {spans} {creature} onuse={useIn()} /></p>
    {/each}
  </div>
{/snippet}

<article class={{ inPlay: creature }} aria-label="{view.name}’s stat block">
  {#if !creature}
    <header>
      <h2>{view.name}</h2>
      <p><i>{view.subtitle}</i></p>
    </header>
    {@render lines(view.top)}
    <dl>
      {#each view.abilities as { ability, score, modifier } (ability)}
        <div>
          <dt>{ability}</dt>
          <dd>{score === null ? '—' : `${score} (${signed(modifier)})`}</dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#if details.length}{@render lines(details)}{/if}
  {#each view.sections as { section, title, counter, features } (section)}
    {#if title}
      <h3 data-section={section} aria-level={creature ? 2 : 3}>
        {title}{#if counter && creature}<Pips
            {counter}
            {creature}
          />{:else if section === 'legendary' && counter}&nbsp;({counter.max} a round){/if}
      </h3>
    {/if}
    {#each features as feature, place (place)}
      {const own = $derived(feature.counter)}
      <p class={['feature', { struck: feature.struck, spent: own?.left === 0 }]} data-feature={feature.index}>
        {#if creature && feature.name && ((feature.costs && section !== 'trait') || feature.ways.length)}
          <button
            class="link name"
            title="Use it"
            onclick={(event) => useWhole(creature, feature, event.currentTarget)}
          >
            {feature.name}.
          </button>
        {:else if feature.name}
          <span class="name">{feature.name}.</span>
        {/if}
        {#if own && creature}<Pips counter={own} {creature} />{/if}
        {#if feature.struck}<span class="chip" data-tone="bad">{feature.struck}</span>{/if}
        <span class="text"><Spans spans={feature.spans} {creature} onuse={useIn(feature)} /></span>
      </p>
    {/each}
  {/each}
  {#if view.notes}<footer><Markdown text={view.notes} /></footer>{/if}
  {#if view.source && !creature}<p class="muted source">{view.source}</p>{/if}
</article>

{#if open.used && open.anchor && creature}
  {#key open.used}
    <Floating anchor={open.anchor} aria-label={bareName(open.used.feature.name) || 'Lair action'} onclose={close}>
      <UseForm {creature} {...open.used} packTactics={view.packTactics} {close} />
    </Floating>
  {/key}
{:else if open.asking && open.anchor && creature}
  {const { live, using } = $derived(open.asking)}
  {#key open.asking}
    <Floating anchor={open.anchor} aria-label={live.kind === 'spell' ? live.name : using.name} onclose={close}>
      {#if live.kind === 'spell'}
        <ListedSpell name={live.name} caster={creature} place={{ feature: using.feature, line: live.line }} {close} />
      {:else}
        <Targets {live} {using} {close} />
      {/if}
    </Floating>
  {/key}
{/if}

<style>
  article {
    --rule: color-mix(in srgb, var(--bad) 55%, transparent);
    padding: 12px 16px;
    border-block: 3px solid var(--rule);
    border-radius: 2px;
    background: var(--surface);
    font: 14px/1.38 var(--font-serif);
    font-variant-numeric: normal;
  }
  .inPlay {
    padding: 8px 12px;
  }
  h2 {
    font: 650 24px/1.15 var(--font-serif);
    font-variant-caps: small-caps;
  }
  h2,
  h3,
  dt {
    color: var(--bad);
  }
  header,
  dl,
  .lines:not(:last-child) {
    margin-bottom: 6px;
    padding-bottom: 6px;
    border-bottom: 1px solid var(--rule);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    text-align: center;
    white-space: nowrap;
  }
  dt {
    font-weight: 650;
    text-transform: uppercase;
  }
  h3 {
    margin: 9px 0 4px;
    border-bottom: 1px solid var(--rule);
    font: 500 17px/1.3 var(--font-serif);
    font-variant-caps: small-caps;
    letter-spacing: 0.02em;
    text-transform: none;
  }
  .lines:has(+ h3) {
    padding: 0;
    border: 0;
  }
  .feature {
    margin-top: 5px;
  }
  .text {
    white-space: pre-line;
  }
  .name {
    font: inherit;
    font-style: italic;
    font-weight: 650;
  }
  .struck :is(.name, .text) {
    text-decoration: line-through;
  }
  .struck,
  .spent {
    --good: var(--muted);
    color: var(--muted);
  }
  footer {
    margin-top: 8px;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .source {
    margin-top: 6px;
    font: 11px var(--font-text);
    text-align: right;
  }
</style>
