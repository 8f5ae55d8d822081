import { packageFile } from './package'

interface PackageSpell {
  name: string
  level: number
  school: { name: string }
  casting_time: string
  range: string
  components: string[]
  material?: string
  duration: string
  concentration: boolean
  ritual: boolean
  classes: { name: string }[]
  desc: string[]
  higher_level?: string[]
}

export const srdSpells = () =>
  packageFile<PackageSpell>('spells').map((spell) => ({
    name: spell.name,
    level: spell.level,
    school: spell.school.name,
    castingTime: spell.casting_time,
    range: spell.range,
    components: spell.components.join(', ') + (spell.material ? ` (${spell.material.replace(/\.$/, '')})` : ''),
    duration: spell.duration,
    concentration: spell.concentration,
    ritual: spell.ritual,
    classes: spell.classes.map(({ name }) => name),
    text: [...spell.desc, ...(spell.higher_level ? [`At Higher Levels. ${spell.higher_level.join('\n')}`] : [])]
      .join('\n')
      .replace(/\b(\d) (d\d)/g, '$1$2'),
  }))

export const srdConditions = () =>
  packageFile<{ name: string; desc: string[] }>('conditions')
    // The package has only the first sentence on exhaustion.
    .filter(({ name }) => name !== 'Exhaustion')
    .map(({ name, desc }) => ({
      kind: 'condition',
      name,
      label: 'Condition',
      text: desc.map((line) => line.replace(/^(- )?/, '- ')).join('\n'),
    }))
