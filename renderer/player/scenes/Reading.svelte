<!-- A heading and running text, as large as will fit. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import { fit } from '../fit'

  let { kicker, title, children }: { kicker?: string; title: string; children: Snippet } = $props()
</script>

<article {@attach fit}>
  {#if kicker}<p class="kicker">{kicker}</p>{/if}
  {#if title}<h1>{title}</h1>{/if}
  <div class="text">{@render children()}</div>
</article>

<style>
  article {
    align-content: safe center;
    height: 100%;
    overflow: hidden;
  }
  h1 {
    margin-bottom: 0.3em;
    color: var(--amber);
    font-size: calc(6em * var(--fit, 1));
  }
  .text {
    font: 400 calc(3em * var(--fit, 1)) / 1.35 var(--font-serif);
    font-variant-numeric: normal;
  }
  .text :global {
    .markdown {
      line-height: inherit;
    }
    .markdown :is(h1, h2, h3, code, pre, th) {
      font-size: 1em;
    }
    .markdown :is(ul, ol) {
      padding-left: 1.2em;
    }
  }
</style>
