<!-- Senses, languages, and printed lines that have no field of their own. -->
<script lang="ts">
  import type { Edition } from '../../../shared/editions'
  import type { StatBlock } from '../../../shared/statblock'
  import Icon from '../../ui/Icon.svelte'
  import Part from './Part.svelte'
  import Text from './Text.svelte'

  let { block = $bindable(), edition }: { block: StatBlock; edition: Edition } = $props()

  const id = $props.id()
</script>

<Part title="Details">
  <div class="row fields">
    <Text label="Senses" bind:value={block.senses} />
    <Text label="Languages" bind:value={block.languages} />
    <Text label="Source" bind:value={block.source} />
  </div>
  {#each block.details as detail, index (detail)}
    <div class="row">
      <input aria-label="Label of line {index + 1}" placeholder="Label" list={id} bind:value={detail.label} />
      <input class="grow" aria-label="Text of line {index + 1}" bind:value={detail.text} />
      <button
        type="button"
        class="icon"
        aria-label="Remove line {index + 1}"
        onclick={() => block.details.splice(index, 1)}
      >
        <Icon name="close" size={14} />
      </button>
    </div>
  {/each}
  <datalist {id}>
    {#each edition.detailLabels as label (label)}<option value={label}></option>{/each}
  </datalist>
  <div class="row">
    <button type="button" class="small" onclick={() => block.details.push({ label: '', text: '' })}>
      <Icon name="add" size={14} />Another line
    </button>
    <span class="muted small">such as {edition.detailLabels[0]}</span>
  </div>
</Part>
