<script lang="ts">
  import type { Choice } from '../../../shared/imports'

  interface Props {
    label: string
    duplicate: boolean
    value: Choice | undefined
    onchoose: (choice: Choice) => void
  }
  let { label, duplicate, value, onchoose }: Props = $props()

  const WORDS = { add: 'Include', skip: 'Skip', replace: 'Replace', both: 'Keep both' }
  const offered: Choice[] = $derived(duplicate ? ['skip', 'replace', 'both'] : ['add', 'skip'])
</script>

<div class="row" role="group" aria-label={label}>
  {#each offered as choice (choice)}
    <button class="small" aria-pressed={value === choice} onclick={() => onchoose(choice)}>{WORDS[choice]}</button>
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 4px;
  }
</style>
