<script lang="ts">
  import type { Scene } from '../../../shared/views/player'
  import Markdown from '../../ui/Markdown.svelte'
  import Reading from './Reading.svelte'

  let { scene }: { scene: Extract<Scene, { name: 'handout' }> } = $props()
  const written = $derived(scene.text.trim() !== '')
  const kicker = $derived(scene.pages > 1 ? `Page ${scene.page} of ${scene.pages}` : undefined)
</script>

<div class={['handout', { written, pictured: scene.image }]}>
  {#if scene.image}<img src="/images/{scene.image}" alt={scene.title} />{/if}
  {#if written}<Reading {kicker} title={scene.title}><Markdown text={scene.text} breaks /></Reading>
  {:else if scene.title}<h1 class="kicker truncate">{scene.title}</h1>{/if}
</div>

<style>
  .handout {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 1em 3em;
    height: 100%;
  }
  .written {
    grid-template-rows: minmax(0, 1fr);
    padding: 1em 12em;
  }
  .written.pictured {
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
    padding: 0;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  h1 {
    text-align: center;
  }
</style>
