<!-- What a stat block is, and the numbers at its top. -->
<script lang="ts">
  import { EDITION_NAMES, EDITIONS, LIMITS } from '../../../shared/basics'
  import type { Edition } from '../../../shared/editions'
  import type { StatBlock } from '../../../shared/statblock'
  import { challengeText } from '../../../shared/words'
  import { readChallenge } from '../../ui/numbers'
  import ReadField from '../../ui/ReadField.svelte'
  import { watch } from '../kit'
  import Armor from './Armor.svelte'
  import Movement from './Movement.svelte'
  import Needed from './Needed.svelte'
  import Part from './Part.svelte'
  import PortraitField from './PortraitField.svelte'
  import SizeSelect from './SizeSelect.svelte'
  import { readHitDice } from './stats'
  import Text from './Text.svelte'

  let { block = $bindable(), edition }: { block: StatBlock; edition: Edition } = $props()

  const id = $props.id()
  const facets = watch('bestiary.facets', () => ({}))

  function setHitDice(text: string) {
    block.hitDice = text
    Object.assign(block, readHitDice(text))
  }
</script>

<div class="row fields">
  <Text label="Name" required maxlength={LIMITS.name} bind:value={block.name} {@attach (input) => input.select()} />
  <label class="field">
    Edition
    <select bind:value={block.edition}>
      {#each EDITIONS as value (value)}<option {value}>{EDITION_NAMES[value]}</option>{/each}
    </select>
  </label>
  <ReadField
    label="CR"
    placeholder="none"
    read={readChallenge}
    write={challengeText}
    bind:value={() => block.cr ?? undefined, (cr) => (block.cr = cr ?? null)}
  />
  <PortraitField bind:value={block.portrait} name={block.name} />
</div>
<div class="row fields">
  <SizeSelect bind:value={block.size} {edition} />
  <Text label="Type" list={id} bind:value={() => block.type, (type) => (block.type = type.toLowerCase())} />
  <datalist {id}>
    {#each facets.value?.types ?? [] as type (type)}<option value={type}></option>{/each}
  </datalist>
  <Text label={edition.labels.tags} bind:value={block.tags} />
  <Text label="Alignment" bind:value={block.alignment} />
</div>
<Part title="Combat">
  <div class="row fields">
    <Text label="Hit Dice" placeholder="such as 4d8+4" bind:value={() => block.hitDice, setHitDice} />
    <Needed label="Hit points" min={1} bind:value={block.hp} />
    <Armor bind:stats={block} {edition} />
    <Text label="Armor" bind:value={block.acNote} />
  </div>
  <div class="row fields">
    <Movement bind:stats={block} />
    <Text label="Note on speed" bind:value={block.speedNote} />
  </div>
</Part>
