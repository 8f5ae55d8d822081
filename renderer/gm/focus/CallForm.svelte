<!-- The GM calls for a save or a check. It becomes one card, with a row for each creature. -->
<script lang="ts">
  import { ABILITIES, ABILITY_NAMES } from '../../../shared/basics'
  import type { CommandOf } from '../../../shared/commands'
  import { tagsOffered } from '../../../shared/rollTags'
  import { capital } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import { partyRows, targets, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import RollTags from '../kit/RollTags.svelte'
  import { savesOf } from '../kit/words'

  let { close }: { close: () => void } = $props()

  type Test = { label: string; test: Pick<CommandOf<'roll.call'>, 'roll' | 'ability' | 'skill'> }
  const tests: Test[] = [
    ...savesOf(view.setup.edition).map(({ ability, name }): Test => ({
      label: `${name} save`,
      test: { roll: 'save', ability },
    })),
    ...ABILITIES.map((ability): Test => ({
      label: `${ABILITY_NAMES[ability]} check`,
      test: { roll: 'check', ability },
    })),
    ...Object.entries(view.setup.skills).map(([skill, ability]): Test => ({
      label: capital(skill),
      test: { roll: 'check', ability, skill },
    })),
  ]

  let chosen = $state(0)
  let dc = $state<number>()
  let why = $state('')
  let now = $state(false)
  let group = $state(false)
  let secret = $state(false)
  let creatures = $state(targets().length ? targets() : partyRows().map(({ id }) => id))
  const test = $derived(tests[chosen]?.test)
  const offered = $derived(test ? tagsOffered(test) : [])
  let ticked = $state<string[]>([])
  const tags = $derived(offered.map(({ tag }) => tag).filter((tag) => ticked.includes(tag)))
</script>

<CommandForm
  title="Call for a roll"
  verb={now || secret ? 'Roll' : 'Call for it'}
  width={410}
  done={close}
  commands={test && creatures.length
    ? [
        {
          type: 'roll.call',
          creatures,
          ...test,
          dc,
          tags: tags.length ? tags : undefined,
          why: why.trim() || undefined,
          now: now || undefined,
          group: group || undefined,
          secret: secret || undefined,
        },
      ]
    : undefined}
>
  <div class="row fields">
    <label class="field">
      Save, check or skill
      <select bind:value={chosen}>
        {#each tests as { label }, index (index)}<option value={index}>{label}</option>{/each}
      </select>
    </label>
    <NumberField label="DC" min={0} width={48} bind:value={dc} />
    <label class="field grow">Why <input bind:value={why} placeholder="optional" /></label>
  </div>
  <RollTags label={test?.roll === 'save' ? 'Against' : 'About'} options={offered} bind:value={ticked} />
  <CreaturePicker label="Who rolls" bind:value={creatures} />
  <div class="row wrap small">
    <label class="check"><input type="checkbox" bind:checked={group} /> Group: half must pass</label>
    <label class="check"><input type="checkbox" bind:checked={secret} /> Secret: rolled here, unseen</label>
  </div>
  {#snippet extra()}<label class="check small">
      <input type="checkbox" disabled={secret} bind:checked={() => now || secret, (on) => (now = on)} /> Roll it in the app
    </label>{/snippet}
</CommandForm>
