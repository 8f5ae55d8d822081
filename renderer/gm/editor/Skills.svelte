<script lang="ts">
  import { editionOf, type Edition } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { view } from '../kit'
  import Adder from './Adder.svelte'
  import Bonus from './Bonus.svelte'
  import Part from './Part.svelte'
  import { modifierIn, trained } from '../../../shared/proficiency'

  let { stats = $bindable(), edition }: { stats: Stats; edition: Edition } = $props()

  // The campaign's list has what its house rules add.
  const known = $derived(edition.skills === editionOf(view.setup.edition).skills ? view.setup.skills : edition.skills)

  function add(skill: string) {
    const ability = known[skill]
    const bonusIn = edition.hasProficiency ? trained : modifierIn
    stats.skills[skill] ??= ability ? bonusIn(stats, ability) : 0
  }
</script>

<Part title="Skills" hint="Each is its whole bonus.">
  <div class="row wrap">
    {#each Object.keys(stats.skills) as skill (skill)}
      <span class="row skill">
        {capital(skill)}
        <Bonus
          label={capital(skill)}
          hideLabel
          width={48}
          required
          bind:value={
            () => stats.skills[skill] ?? 0, (total) => (stats.skills[skill] = total ?? stats.skills[skill] ?? 0)
          }
        />
        <button type="button" class="icon small" aria-label="Remove {skill}" onclick={() => delete stats.skills[skill]}>
          <Icon name="close" size={12} />
        </button>
      </span>
    {/each}
    <Adder
      label="Add a skill"
      options={Object.keys(known).filter((skill) => !(skill in stats.skills))}
      open
      onadd={add}
    />
  </div>
</Part>

<style>
  .skill {
    gap: 4px;
  }
</style>
