import { z } from 'zod'
import { campaignCommands } from './campaign'
import { characterCommands } from './characters'
import { creatureCommands } from './creatures'
import { displayCommands } from './display'
import { fightCommands } from './fight'
import { healthCommands } from './health'
import { mapCommands } from './map'
import { pageCommands } from './pages'
import { phoneCommands } from './phones'
import { prepCommands } from './prep'
import { rewardCommands } from './rewards'
import { rollCommands } from './rolls'
import { scheduleCommands } from './schedule'
import { spellCommands } from './spells'
import { statBlockCommands } from './statblocks'
import { radiation5eCommands } from './rules/radiation-5e'
import { mutationsCommands } from './rules/mutations'
import { radiation35eCommands } from './rules/radiation-35e'
import { heroPointsCommands } from './rules/hero-points'
import { bigBeastiesCommands } from './rules/big-beasties'
import { alignmentCommands } from './rules/alignment'
import { injuriesCommands } from './rules/injuries'
import { element133Commands } from './rules/element-133'
import { intoxicationCommands } from './rules/intoxication'
import { plasmidsCommands } from './rules/plasmids'
import { thirdEditionCommands } from './rules/third-edition'
import { tracksCommands } from './rules/tracks'

export const commandSchema = z.discriminatedUnion('type', [
  ...campaignCommands,
  ...creatureCommands,
  ...characterCommands,
  ...fightCommands,
  ...healthCommands,
  ...rewardCommands,
  ...rollCommands,
  ...statBlockCommands,
  ...spellCommands,
  ...displayCommands,
  ...prepCommands,
  ...scheduleCommands,
  ...pageCommands,
  ...mapCommands,
  ...phoneCommands,
  ...radiation5eCommands,
  ...mutationsCommands,
  ...radiation35eCommands,
  ...heroPointsCommands,
  ...bigBeastiesCommands,
  ...alignmentCommands,
  ...injuriesCommands,
  ...element133Commands,
  ...intoxicationCommands,
  ...plasmidsCommands,
  ...thirdEditionCommands,
  ...tracksCommands,
])

export type Command = z.infer<typeof commandSchema>
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>
