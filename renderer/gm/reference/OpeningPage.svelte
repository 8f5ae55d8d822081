<!-- What a cardboard screen has, for the campaign's edition and house rules. -->
<script lang="ts">
  import { bookFor } from '../../../shared/books'
  import Markdown from '../../ui/Markdown.svelte'
  import Book from '../bestiary/Book.svelte'
  import { view, watch } from '../kit'
  import PinButton from './PinButton.svelte'

  const id = $props.id()
  const screen = watch('reference.screen', () => (void view.setup, {}))
  const cards = $derived(screen.value ?? [])
  const book = $derived(bookFor(view.setup.edition))

  const goTo = (place: number) => document.getElementById(`${id}-${place}`)?.scrollIntoView()
</script>

<div class="row wrap contents" role="group" aria-label="On this page">
  {#each cards as card, place (card.id)}
    <button class="small" onclick={() => goTo(place)}>{card.title}</button>
  {/each}
</div>
{#each cards as { id: ref, title, group, text }, place (ref)}
  <article id="{id}-{place}" aria-label={title}>
    <div class="row">
      <h2>{title}</h2>
      <span class="grow truncate muted small">{group}</span>
      <PinButton {ref} {title} />
    </div>
    <Markdown {text} />
  </article>
{/each}
{#if book && screen.value}<Book id={book.id} offer />{/if}

<style>
  .contents {
    gap: 4px;
  }
  article {
    margin-block: 12px;
    padding-top: 8px;
    border-top: 1px solid var(--line);
    font-size: 13px;
    /* The page opens within a frame, since only what is in sight is laid out. */
    content-visibility: auto;
    contain-intrinsic-height: auto 200px;
  }
</style>
