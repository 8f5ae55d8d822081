<!-- The GM's notes to this player, the handouts and the recap. The newest are first. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import Markdown from '../../ui/Markdown.svelte'
  import { phone } from '../phone.svelte'
  import { markRead } from './unread.svelte'

  const { notes, handouts, recap } = $derived(phone.parts)
  $effect(markRead)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard scrolls it) -->
<section class="tab" tabindex="0" aria-label="Journal">
  {#each notes.toReversed() as { number, text } (number)}
    <article class="card stack tight note">
      <h2 class="eyebrow row"><Icon name="hidden" />From the GM, to you alone</h2>
      <p class="written prose">{text}</p>
    </article>
  {/each}
  {#each handouts.toReversed() as handout, place (handouts.length - place)}
    <article class="card stack">
      <h2>{handout.title || 'Handout'}</h2>
      {#if handout.image}<img src="/images/{handout.image}" alt={handout.title} loading="lazy" />{/if}
      {#if handout.text}<div class="prose"><Markdown text={handout.text} breaks /></div>{/if}
    </article>
  {/each}
  {#if recap}
    <article class="card stack">
      <p class="eyebrow">Last time, in {recap.campaign}</p>
      {#if recap.title}<h2>{recap.title}</h2>{/if}
      {#if recap.text}<div class="prose"><Markdown text={recap.text} /></div>{/if}
      {#each recap.lines as line, place (place)}<p class="prose">{line}</p>{/each}
    </article>
  {/if}
  {#if !notes.length && !handouts.length && !recap}
    <p class="muted">Handouts, the recap and the GM's notes to you will be kept here.</p>
  {/if}
</section>

<style>
  .tab {
    gap: 12px;
    outline-offset: -3px;
  }
  h2:not(.eyebrow) {
    font-size: 26px;
  }
  .note {
    border-color: var(--amber-fill);
    background: var(--amber-soft);
  }
  .prose {
    font: 17px/1.5 var(--font-serif);
  }
  img {
    width: 100%;
    border-radius: 6px;
  }
</style>
