<script lang="ts" module>
  let toHtml = $state.raw<(text: string, breaks: boolean) => string>()
</script>

<script lang="ts">
  /** With `breaks` a single line break is kept, as in a letter or a verse. */
  let { text, breaks = false }: { text: string; breaks?: boolean } = $props()
  if (!toHtml) void import('./markdown').then((loaded) => (toHtml = loaded.toHtml))
</script>

<div class="markdown">
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- markdown-it escapes all of the writer's own HTML -->
  {#if toHtml}{@html toHtml(text, breaks)}{/if}
</div>

<style>
  .markdown {
    line-height: 1.55;
  }
  .markdown :global {
    /* Not `* + *`: with such a rule anywhere, adding a line to any list restyles all of that list. */
    > :where(:not(:first-child)) {
      margin-top: 0.7em;
    }
    h1 {
      font-size: 22px;
    }
    h2 {
      font-size: 18px;
    }
    ul,
    ol {
      padding-left: 20px;
    }
    blockquote {
      margin-inline: 0;
      padding-left: 12px;
      border-left: 2px solid var(--line-strong);
      color: var(--muted);
    }
    pre {
      overflow: auto;
      padding: 8px;
      border-radius: var(--radius);
      background: var(--sunken);
    }
    th,
    td {
      padding: 4px 8px 4px 0;
      vertical-align: top;
    }
    .address {
      text-decoration: underline dotted;
    }
  }
</style>
