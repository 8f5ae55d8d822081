<!-- All that needs the GM: a skip that has stopped, rolls and offers, and what a skip or a fight came to. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Action } from '../../../shared/views/panel'
  import { durationText } from '../../../shared/words'
  import CardView from '../due/CardView.svelte'
  import { run, view } from '../kit'
  import Actions from '../panel/Actions.svelte'
  import PanelView from '../panel/PanelView.svelte'
  import { asksIn, cardsShown } from './cards'
  import Note from './Note.svelte'
  import { report } from './report.svelte'
  import { steadyAim } from './steadyAim.svelte'

  const AT_FIRST = 4
  const MORE = 20
  let wanted = $derived.by(() => (void view.turn, AT_FIRST))
  const shown = $derived(cardsShown(view.cards, wanted))

  const BREAK_LATER: Action = {
    label: 'Interrupt later…',
    hint: 'The skip goes on, and stops for something on the way.',
    command: { type: 'skip.resume' },
    fields: [{ name: 'breakAfter', label: 'After', input: 'duration' }],
  }
  // A digest that was there when the campaign opened has been read.
  let read = $state(view.digest?.id)
  report.shown = undefined
  const digest = $derived(view.digest?.id !== read && view.digest?.creatures.length ? view.digest : null)
  // Once time has moved on, the last fight is old news.
  $effect(() => {
    if (view.skip || digest) report.shown = undefined
  })
  const asks = $derived(asksIn(view.cards))
  const pinned = $derived(view.boards.filter((board) => board.pinned))

  // A new card may land below the edge of a full column.
  let list = $state<HTMLElement>()
  const guardClicks = steadyAim()
  const newest = $derived(shown.at(-1)?.key)
  let known = new Set<string>()
  $effect(() => {
    const fresh = view.cards.length > 1 && newest && !known.has(newest)
    known = new Set(shown.map(({ key }) => key))
    // A player's card must not scroll away the field that the GM is typing in.
    if (fresh && !(untrack(() => view.history.actor) && list?.querySelector('input:focus')))
      requestAnimationFrame(() =>
        [...(list?.querySelectorAll('[data-card]') ?? [])].at(-1)?.scrollIntoView({ block: 'nearest' }),
      )
  })
</script>

<section aria-label="Due">
  <div class="row head">
    <h2 class={['eyebrow', { due: asks }]}>Due{asks ? ` · ${asks}` : ''}</h2>
    {#if !asks && !view.skip && !pinned.length}<span class="muted small">Nothing waits for you.</span>{/if}
  </div>
  <div class="scroll cards" bind:this={list} {@attach guardClicks}>
    {#if view.skip}
      <Note title="{view.skip.label} · {durationText(view.skip.left)} to go">
        <p class="muted small">
          {view.skip.brokenOff
            ? 'Interrupted. Play on, and take it up when you like.'
            : 'It goes on once the rolls below are settled.'}
        </p>
        <div class="row wrap">
          {#if view.skip.brokenOff}
            <button class="small" onclick={() => run({ type: 'skip.resume' })}>Resume</button>
          {:else}
            <button class="small" onclick={() => run({ type: 'skip.breakOff' })}>Interrupt</button>
          {/if}
          <Actions actions={[BREAK_LATER]} about="the skip" />
          <button class="small quiet muted" onclick={() => run({ type: 'skip.drop' })}>End the skip here</button>
        </div>
      </Note>
    {/if}
    {#each shown as { card, key } (key)}<CardView {card} />{/each}
    {#if view.cards.length > shown.length}
      <button class="small quiet muted" onclick={() => (wanted += MORE)}>
        {view.cards.length - shown.length} more
      </button>
    {/if}
    {#each pinned as panel (panel.id)}
      <div class="card pinned"><PanelView {panel} /></div>
    {/each}
    {#if digest}
      <Note title="{durationText(digest.seconds)} later" dismiss={() => (read = view.digest?.id)}>
        {#each digest.creatures as { id, name, lines } (id)}
          <div class="small">
            <b>{name}</b>{#each lines as line, index (index)}<p class="muted">{line}</p>{/each}
          </div>
        {/each}
      </Note>
    {/if}
    {#if report.shown && !view.turn.round}
      <Note title={report.shown.title} dismiss={() => (report.shown = undefined)}>
        {#each report.shown.lines as line, index (index)}<p class="small">{line}</p>{/each}
      </Note>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    min-height: 36px;
  }
  .head {
    flex: none;
    height: 36px;
    padding: 0 12px;
  }
  .pinned {
    flex: none;
    padding: 4px 8px 4px 10px;
  }
  .due {
    color: var(--amber);
  }
  .cards {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 0 8px;
  }
  .cards:has(> :global(*)) {
    padding-bottom: 8px;
  }
</style>
