<script lang="ts">
  import { yearOf } from '../../../shared/calendar'
  import NumberField from '../../ui/NumberField.svelte'
  import { view } from '../kit'
  import CommandForm from '../kit/CommandForm.svelte'

  let { close }: { close: () => void } = $props()

  const { calendar } = view.schedule
  let year = $state(calendar ? yearOf(view.clock, calendar) : undefined)
  let era = $state(calendar?.era ?? '')
</script>

<CommandForm title="The year" verb="Set" commands={[{ type: 'calendar.set', year, era }]} done={close} width={260}>
  <div class="row fields">
    <NumberField label="Year" placeholder="none" width={80} bind:value={year} />
    <label class="field grow">Era <input maxlength="20" placeholder="DR, A.T.E." bind:value={era} /></label>
  </div>
  <p class="muted small">A year has 365 days. Players see it beside the day.</p>
</CommandForm>
