<!-- One cause, with what has come of it so far and all that it still asks. -->
<script lang="ts">
  import type { Card } from '../../../shared/views/gm'
  import { capital } from '../../../shared/words'
  import RuleLink from '../../ui/RuleLink.svelte'
  import { run } from '../kit'
  import TestBonus from '../kit/TestBonus.svelte'
  import AttackTarget from './AttackTarget.svelte'
  import Held from './Held.svelte'
  import Offer from './Offer.svelte'
  import Share from './Share.svelte'
  import Total from './Total.svelte'

  let { card }: { card: Card } = $props()

  const STORY = 3
  const AT_ONCE = 12
  const open = $derived(card.rolls.filter((roll) => !roll.held).map(({ id }) => id))
</script>

<article data-card data-subject={card.id} aria-label={card.title}>
  <div class="row head">
    <b class="grow"><RuleLink ref={card.rolls[0]?.ref} text={card.title} /></b>
    <Share rolls={card.rolls} />
    {#if open.length > 1}<button class="small" onclick={() => run({ type: 'roll.roll', rolls: open })}>
        Roll all
      </button>{/if}
  </div>
  {#if card.story.length}
    <ul class="muted small">
      {#each card.story.slice(-STORY) as line, index (index)}<li>
          {index === 0 && card.story.length > STORY ? '… ' : ''}{line}
        </li>{/each}
    </ul>
  {/if}
  {#each card.rolls.slice(0, AT_ONCE) as roll (roll.id)}
    <div class="ask" role="group" aria-label="{roll.name}: {roll.what}">
      <div class="row what">
        <b class="truncate">{roll.name}</b>
        <span class="test">
          {roll.what}{#if roll.dc !== undefined}&nbsp;<b>{roll.target ? 'AC' : 'DC'}&nbsp;{roll.dc}</b>{/if}
        </span>
        {#if roll.test}<TestBonus test={roll.test} />{/if}
      </div>
      {#if roll.why !== card.title && roll.why !== roll.what}<p class="muted small why">
          <RuleLink ref={roll.ref} text={roll.why} />
        </p>{/if}
      {#if roll.target}<AttackTarget {roll} />{/if}
      {#if roll.note}<p class="muted small why">{capital(roll.note)}</p>{/if}
      {#if roll.scale && !roll.held}<p class="muted small why">{roll.scale}</p>{/if}
      {#if roll.held}<Held {roll} held={roll.held} />{:else}<Total {roll} />{/if}
    </div>
  {/each}
  {#if card.rolls.length > AT_ONCE}<p class="ask muted small">
      And {card.rolls.length - AT_ONCE} more after these.
    </p>{/if}
  {#each card.offers as offer, index (offer.picked ? offer.id : index)}
    <div class="ask offer" data-subject={offer.id} role="group" aria-label={offer.text}><Offer {offer} /></div>
  {/each}
</article>

<style>
  article {
    flex: none;
    border: 1px solid color-mix(in srgb, var(--amber) 45%, transparent);
    border-radius: 7px;
    background: var(--bg);
  }
  .head {
    min-height: 30px;
    padding: 3px 3px 3px 10px;
    border-radius: 6px 6px 0 0;
    background: var(--amber-soft);
  }
  .head b {
    color: var(--amber);
  }
  .head :global(.link:not(:hover)) {
    text-decoration: none;
  }
  ul {
    display: grid;
    gap: 1px;
    padding: 5px 10px;
    list-style: none;
  }
  .ask {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    padding: 1px 8px 7px 10px;
    border-top: 1px solid var(--line);
  }
  .head + .ask {
    border: 0;
  }
  .offer,
  p.ask {
    gap: 5px;
    padding-top: 6px;
  }
  .what {
    gap: 6px;
    min-height: 24px;
    margin-bottom: -2px;
  }
  .what > b {
    flex: 0 100 auto;
    min-width: 32px;
  }
  .test {
    flex: 1 1 auto;
  }
  .why {
    margin-top: -2px;
  }
</style>
