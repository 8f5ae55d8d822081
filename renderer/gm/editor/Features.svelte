<!-- Traits and actions, as plain text. What can be rolled is read from the words. -->
<script lang="ts">
  import { tick } from 'svelte'
  import type { Edition } from '../../../shared/editions'
  import { renameLinked, withNewId } from '../../../shared/links'
  import type { Feature, StatBlock } from '../../../shared/statblock'
  import Icon from '../../ui/Icon.svelte'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { toast, watch } from '../kit'
  import Part from './Part.svelte'
  import { copyOf, duplicateOf, usablesIn } from './reading/corrections'
  import HowItIsRead from './reading/HowItIsRead.svelte'
  import { TEMPLATES } from './templates'

  let { block = $bindable(), edition }: { block: StatBlock; edition: Edition } = $props()

  const KINDS: Record<Feature['section'], string> = {
    trait: 'Trait',
    action: 'Action',
    bonus: 'Bonus action',
    reaction: 'Reaction',
    legendary: 'Legendary action',
    mythic: 'Mythic action',
    lair: 'Lair action',
  }
  const sections = Object.keys(KINDS) as Feature['section'][]
  const id = $props.id()

  const readings = watch('statblock.readings', () =>
    copyOf({ features: block.features, details: block.details, tags: block.tags }),
  )
  let answers = $state.raw<typeof readings.value>()
  $effect.pre(() => {
    if (readings.value) answers = readings.value
  })
  const answerFor = ({ name, text }: Feature) => answers?.find((one) => one.name === name && one.text === text)?.reading

  const usablesBesides = (feature: Feature) =>
    block.features.flatMap((other) => {
      const reading = other.correction?.text === other.text ? other.correction.reading : answerFor(other)
      return other === feature ? [] : usablesIn(other, reading)
    })

  async function add(feature: Feature) {
    const place = block.features.push(feature.id ? feature : withNewId(feature)) - 1
    if (feature.section === 'legendary') block.legendaryActions ??= 3
    await tick()
    const name = document.getElementById(`${id}-${place}`) as HTMLInputElement
    name.select()
    name.scrollIntoView({ block: 'center' })
  }

  function remove(feature: Feature) {
    const place = block.features.indexOf(feature)
    block.features.splice(place, 1)
    const run = () => block.features.splice(place, 0, feature)
    toast(`${feature.name || KINDS[feature.section]} is removed.`, { action: { label: 'Put back', run } })
  }

  function menuOf(feature: Feature, among: Feature[]): MenuItem[] {
    const swap = (label: string, icon: 'up' | 'down', other: Feature | undefined) => ({
      label,
      icon,
      disabled: !other,
      run: () =>
        other &&
        (block.features = block.features
          .with(block.features.indexOf(feature), other)
          .with(block.features.indexOf(other), feature)),
    })
    const at = among.indexOf(feature)
    return [
      swap('Move up', 'up', among[at - 1]),
      swap('Move down', 'down', among[at + 1]),
      { label: 'Duplicate', icon: 'copy', run: () => add(duplicateOf(feature)) },
      ...sections
        .filter((section) => section !== feature.section)
        .map((section, index) => ({
          label: `Move to ${KINDS[section].toLowerCase()}s`,
          apart: index === 0,
          run: () => (feature.section = section),
        })),
      { label: 'Remove', icon: 'trash', danger: true, apart: true, run: () => remove(feature) },
    ]
  }
</script>

{#each sections as section (section)}
  {const own = $derived(block.features.filter((feature) => feature.section === section))}
  {#if own.length > 0}
    <Part title="{KINDS[section]}s">
      {#if section === 'legendary'}<NumberField
          label="Uses each round"
          min={0}
          max={20}
          bind:value={block.legendaryActions}
        />{/if}
      {#each own as feature (feature)}
        <div class="stack tight">
          <div class="row">
            <input
              id="{id}-{block.features.indexOf(feature)}"
              class="grow"
              aria-label="{KINDS[section]}’s name"
              placeholder="Name"
              bind:value={() => feature.name, (name) => renameLinked(feature, name)}
            />
            <Menu label="More for {feature.name || KINDS[section]}" items={menuOf(feature, own)} />
          </div>
          <textarea aria-label="Text of {feature.name || KINDS[section]}" bind:value={feature.text}></textarea>
          <HowItIsRead
            bind:feature={() => feature, (next) => Object.assign(feature, next)}
            answer={answerFor(feature)}
            others={usablesBesides(feature)}
            {edition}
          />
        </div>
      {/each}
    </Part>
  {/if}
{/each}
<Part title="Add" hint="Write as the books do. “(Recharge 5–6)”, “(3/Day)” or “(Costs 2 Actions)” goes in the name.">
  <div class="row wrap">
    {#each TEMPLATES as { label, make } (label)}
      <button type="button" class="small" onclick={() => add(make(block))}><Icon name="add" size={14} />{label}</button>
    {/each}
    {#each sections.slice(0, edition.hasActionKinds ? undefined : 2) as section (section)}
      <button type="button" class="small" onclick={() => add({ section, name: '', text: '' })}>
        <Icon name="add" size={14} />{KINDS[section]}
      </button>
    {/each}
  </div>
</Part>

<style>
  input {
    font-weight: 620;
  }
  textarea {
    field-sizing: content;
    min-height: 48px;
    max-height: 320px;
    resize: none;
  }
</style>
