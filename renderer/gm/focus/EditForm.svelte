<script lang="ts">
  import { untrack } from 'svelte'
  import type { Command } from '../../../shared/commands'
  import type { Focus, Kind, Row } from '../../../shared/views/gm'
  import NumberField from '../../ui/NumberField.svelte'
  import { ask, run, view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'
  import NoteField from '../notes/NoteField.svelte'
  import Defenses from './Defenses.svelte'

  let { focus, row, close }: { focus: Focus; row: Row; close: () => void } = $props()

  const SIDES: Record<Kind, string> = { pc: 'Character', ally: 'Ally', monster: 'Monster' }
  const creature = untrack(() => focus.id)
  const before = untrack(() => ({
    name: row.name,
    alias: focus.alias ?? '',
    kind: row.kind,
    ...focus.stats,
  }))
  const draft = $state({ ...before } as Omit<typeof before, 'hp' | 'ac' | 'speed' | 'level'> &
    Partial<Record<'hp' | 'ac' | 'speed' | 'level', number>>)

  /** Only what the GM changed, so that an untouched name keeps its number and its group. */
  const changed = <Key extends keyof typeof draft>(key: Key) => (draft[key] === before[key] ? undefined : draft[key])
  const commands = $derived.by((): Command[] | undefined => {
    const numbers = ['hp', 'ac', 'speed', 'level'] as const
    if (numbers.some((key) => draft[key] === undefined)) return undefined
    const stats = numbers.filter((key) => changed(key) !== undefined).map((key) => [key, draft[key]])
    const alias = changed('alias') === undefined ? undefined : draft.alias.trim() || null
    const edit = {
      name: changed('name'),
      alias,
      kind: changed('kind'),
      stats: stats.length ? Object.fromEntries(stats) : undefined,
    }
    return Object.values(edit).some((value) => value !== undefined)
      ? [{ type: 'creature.edit', creature, ...edit }]
      : []
  })

  async function pickPortrait() {
    const portrait = await ask('image.pick', {})
    if (portrait) await run({ type: 'creature.edit', creature, portrait })
  }
</script>

<CommandForm title="Edit {row.name}" verb="Save" {commands} done={close} width={440}>
  <div class="row fields">
    <label class="field grow">Name <input bind:value={draft.name} /></label>
    <label class="field grow">Public name <input bind:value={draft.alias} placeholder="the same" /></label>
    <label class="field">
      Side
      <select bind:value={draft.kind}>
        {#each Object.entries(SIDES) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  </div>
  <div class="row fields">
    <NumberField label={draft.kind === 'pc' ? 'Level' : 'Hit Dice'} min={0} bind:value={draft.level} />
    <NumberField label="Base HP" min={1} bind:value={draft.hp} />
    <NumberField label="Base AC" min={0} bind:value={draft.ac} />
    <NumberField label="Speed" min={0} bind:value={draft.speed} />
  </div>
  <Defenses {focus} />
  <div class="field">
    Notes, in Markdown <NoteField
      subject={{ on: 'creature', creature }}
      label="Notes, in Markdown"
      placeholder="Saved as you type."
    />
  </div>
  {#snippet extra()}
    <span class="grow"></span>
    <button type="button" class="small quiet" onclick={pickPortrait}>Portrait…</button>
    {#if row.portrait}
      <button
        type="button"
        class="small quiet"
        onclick={() => run({ type: 'creature.edit', creature, portrait: null })}
      >
        No portrait
      </button>
    {/if}
    {#if view.block}
      <button
        type="button"
        class="small quiet"
        title="Take the bestiary’s present version of its stat block"
        onclick={() => run({ type: 'creature.refresh', creature }).then(close)}
      >
        Update from bestiary
      </button>
    {/if}
  {/snippet}
</CommandForm>
