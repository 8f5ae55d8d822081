<!-- How many of the character's points to add to a roll. -->
<script lang="ts">
  import { capital } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'

  let { name, most, points = $bindable() }: { name: string; most: number; points: number } = $props()
</script>

<div class="row" role="group" aria-label={capital(name)}>
  <Icon name="star" size={18} />
  <span class="grow">{capital(name)} <span class="muted small">({most})</span></span>
  <button type="button" aria-label="One point fewer" disabled={points === 0} onclick={() => points--}>
    <Icon name="minus" />
  </button>
  <output class="figure">{points}</output>
  <button type="button" aria-label="One point more" disabled={points >= most} onclick={() => points++}>
    <Icon name="add" />
  </button>
</div>

<style>
  output {
    width: 28px;
    font-size: 26px;
    text-align: center;
  }
</style>
