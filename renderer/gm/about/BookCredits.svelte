<script lang="ts">
  import { BOOKS, BUILT_IN_BOOK, type Credit } from '../../../shared/books'
  import Markdown from '../../ui/Markdown.svelte'
  import { books, listBooks } from '../bestiary/books.svelte'
  import { ask } from '../kit'

  void listBooks()
</script>

{#snippet credit({ source, notice, changes }: Credit)}
  <h3>{source}</h3>
  <p>{notice}</p>
  <p class="muted">{changes}</p>
{/snippet}

<section class="card stack">
  <h2>Monsters, spells and rules</h2>
  {@render credit(BUILT_IN_BOOK)}
  {#each books.all.filter(({ isHere }) => isHere) as { id } (id)}
    {@render credit(BOOKS[id])}
    {#await ask('books.licence', { book: id }) then text}
      {#if text}
        <details class="small">
          <summary>{BOOKS[id].licence}</summary>
          <Markdown {text} />
        </details>
      {/if}
    {/await}
  {/each}
</section>
