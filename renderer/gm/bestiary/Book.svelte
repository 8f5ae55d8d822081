<!-- An open book: the offer of it, its progress, or that it is here. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { BOOKS, type BookId } from '../../../shared/books'
  import Icon from '../../ui/Icon.svelte'
  import { ask } from '../kit'
  import { books, getBook, listBooks } from './books.svelte'

  /** An `offer` stands out, and goes once the book is here. */
  let { id, offer = false }: { id: BookId; offer?: boolean } = $props()

  onMount(listBooks)
  const { name, holds, licence } = $derived(BOOKS[id])
  const status = $derived(books.all.find((one) => one.id === id))

  // It asks first, since getting a book back may take a network.
  let isAsking = $state(false)
  function remove(): void {
    isAsking = false
    void ask('books.remove', { book: id })
  }
</script>

{#if status && !(offer && status.isHere)}
  <div class={['row wrap book', { offer }]} role="group" aria-label={name} data-subject={id}>
    <div class="about">
      <p><strong>{name}:</strong> {holds}</p>
      <p class="muted small">
        Free, under {licence}.
        {#if !status.isHere}{(status.bytes / 1e6).toFixed(1)} MB from {status.host}, once.{/if}
      </p>
    </div>
    {#if status.share !== undefined}
      <div class="row">
        <progress aria-label="Getting the {name}" value={status.share}></progress>
        <button type="button" onclick={() => ask('books.cancel', { book: id })}>Cancel</button>
      </div>
    {:else if status.isHere}
      <div class="row">
        {#if isAsking}
          <span>Remove it from every campaign’s bestiary?</span>
          <button type="button" class="danger" onclick={remove}>Remove the {name}</button>
        {:else}
          <span class="chip" data-tone="good">On this computer</span>
        {/if}
        <button type="button" class="quiet" onclick={() => (isAsking = !isAsking)}>
          {isAsking ? 'Keep' : 'Remove…'}
        </button>
      </div>
    {:else}
      <div class="row">
        <button type="button" onclick={() => getBook(id, 'books.download')}>
          <Icon name="download" size={15} />Get the {name}
        </button>
        <button type="button" class="quiet" onclick={() => getBook(id, 'books.fromFolder')}>From a folder…</button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .about {
    flex: 1 1 280px;
  }
  .offer {
    padding: 8px 12px;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    background: var(--raised);
  }
</style>
