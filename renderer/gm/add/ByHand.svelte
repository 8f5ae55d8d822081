<!-- A character in five fields, or a monster from a name and hit points. -->
<script lang="ts">
  import type { Size } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { editionOf } from '../../../shared/editions'
  import { capital } from '../../../shared/words'
  import NumberField from '../../ui/NumberField.svelte'
  import ReadField from '../../ui/ReadField.svelte'
  import { readChallenge } from '../../ui/numbers'
  import { view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import { Arrival } from './arrival.svelte'
  import ArrivalFields from './ArrivalFields.svelte'

  let { character, close }: { character: boolean; close: () => void } = $props()

  const BOSS_CR = 5
  let arrival = $state.raw(new Arrival())
  let name = $state('')
  let chosenSize = $state<Size>()
  let con = $state<number>()
  const numbers = $state<{ level?: number; cr?: number; hp?: number; ac?: number }>({})
  // Until the GM picks one, a boss is taken to be big, which is what gives it parts to aim at.
  const size = $derived(chosenSize ?? ((numbers.cr ?? 0) >= BOSS_CR ? 'large' : 'medium'))
  const sizes = $derived(editionOf(view.setup.edition).sizes)

  const commands = $derived.by((): Command[] | undefined => {
    if (!name.trim() || numbers.hp === undefined) return undefined
    const given = Object.fromEntries(Object.entries(numbers).filter(([, value]) => value !== undefined))
    const stats = { ...given, hp: numbers.hp, size, ...(con !== undefined && { abilities: { con } }) }
    if (character) return [{ type: 'creature.create', kind: 'pc', name, stats }]
    return [{ type: 'creature.create', kind: arrival.ally ? 'ally' : 'monster', name, stats, ...arrival.fields }]
  })

  let nameField = $state<HTMLInputElement>()
  /** Out of a fight a party is entered in one go, and is mostly of one level. */
  const several = $derived(character && !view.turn.round)
  function nextCharacter() {
    name = ''
    con = numbers.hp = numbers.ac = undefined
    nameField?.focus()
  }
</script>

<CommandForm verb={character ? 'Add character' : 'Add monster'} {commands} done={several ? nextCharacter : close}>
  <label class="field">
    Name <input data-autofocus bind:this={nameField} bind:value={name} {@attach (input) => input.focus()} />
  </label>
  <div class="row fields">
    {#if character}
      <NumberField label="Level" placeholder="1" min={1} max={1000} bind:value={numbers.level} />
    {:else}
      <ReadField label="CR" placeholder="1/4" read={readChallenge} write={String} bind:value={numbers.cr} />
    {/if}
    <NumberField label="HP" min={1} bind:value={numbers.hp} />
    <NumberField label="AC" placeholder="10" min={0} max={200} bind:value={numbers.ac} />
    <NumberField label="Con" placeholder="10" min={1} max={200} bind:value={con} />
    {#if !character}
      <label class="field grow">
        Size
        <select bind:value={() => size, (value) => (chosenSize = value)}>
          {#each sizes as value (value)}<option {value}>{capital(value)}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if character}
    <p class="muted small">The rest has defaults. Saves, skills and defenses can be filled in later, under Party.</p>
  {:else}
    <ArrivalFields bind:arrival />
  {/if}
  {#snippet extra()}
    {#if several}<button type="button" class="quiet" onclick={close}>Done <kbd>Esc</kbd></button>{/if}
  {/snippet}
</CommandForm>
