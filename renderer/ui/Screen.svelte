<!-- The frame of every screen but play: a title, its tools, and a body that scrolls. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { title, tools, children }: { title: string; tools?: Snippet; children: Snippet } = $props()
</script>

<section aria-label={title}>
  <header class="row">
    <h1>{title}</h1>
    <div class="row grow tools">{@render tools?.()}</div>
  </header>
  <div class="scroll">{@render children()}</div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  header {
    gap: 20px;
    min-height: 52px;
    padding: 4px 20px;
    border-bottom: 1px solid var(--line);
  }
  .tools {
    flex-wrap: wrap;
    justify-content: flex-end;
  }
  .scroll {
    position: relative;
  }
</style>
