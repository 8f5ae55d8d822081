// Two invented books in the real ones' layout, and a server on this computer that stands for their host.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { dirname, join } from 'node:path'
import type { Catalogue, PinnedFile } from './catalogue'

export type Pages = Record<string, [holds: PinnedFile['holds'], text: string]>

export const monster2024 = (name: string): string => `### ${name}

_Medium Humanoid, Neutral_

**AC** 15
**HP** 77 (14d8 + 14)
**Speed** 30 ft.

| STR | DEX | CON | INT | WIS | CHA |
|---|---|---|---|---|---|
| 10 (+0) | 14 (+2) | 12 (+1) | 16 (+3) | 10 (+0) | 10 (+0) |

**CR** 5 (XP 1,800; PB +3)

#### Actions

**_Ink Lash._** _Melee Attack Roll:_ +6, reach 5 ft. _Hit:_ 10 (2d6 + 3) Acid damage.

`

export const spell2024 = (name: string): string => `#### ${name}

_Level 3 Evocation (Bard, Wizard)_

**Casting Time:** Action or Ritual
**Range:** 90 feet
**Component:** V, S
**Duration:** Concentration, up to 1 minute

Hot ink rains down. Each creature in a 20-foot-radius Sphere makes a Dexterity saving throw, taking 7d4 Fire damage on a failed save or half as much damage on a successful one.

<table>
  <tr><th>d2</th><th>Ink</th></tr>
  <tr><td colspan="2">Blue &amp; black</td></tr>
</table>

#### Traits

_Stain._ It never comes out.

`

export const monster35 = (name: string): string => `<h2>${name}</h2><table>
<tr><td></td><td>Medium Undead</td></tr><tr><th>Hit Dice:</th><td>2d12 (13 hp)</td></tr>
<tr><th>Speed:</th><td>20 ft. (4 squares)</td></tr><tr><th>Armor Class:</th><td>13, touch 9, flat-footed 13</td></tr>
<tr><th>Attack:</th><td>Slam +3 melee (1d6+3)</td></tr><tr><th>Saves:</th><td>Fort +0, Ref –1, Will +3</td></tr>
<tr><th>Abilities:</th><td>Str 14, Dex 8, Con —, Int 3, Wis 10, Cha 6</td></tr>
<tr><th>Challenge Rating:</th><td>1</td></tr></table>
`

export const spell35 = (name: string): string => `<h2 id="a">${name}</h2><p>Evocation [Cold]</p>
<p><strong>Level:</strong> Brd 1, Sor/Wiz 2</p><p><strong>Components:</strong> V</p>
<p><strong>Casting Time:</strong> 1 standard action</p><p><strong>Range:</strong> Touch</p>
<p><strong>Target:</strong> One boot</p><p><strong>Duration:</strong> 1 round/level</p>
<p><strong>Saving Throw:</strong> Reflex half</p><p>The boot
fills with <i>sleet</i>.</p>
`

export const PAGES: Pages = {
  'new/monsters.md': ['monsters', monster2024('Mage') + monster2024('Ink Warden')],
  'new/spells.md': [
    'spells',
    `# Spells\n\n#### Slots\n\nAbout them.\n\n${spell2024('Fireball')}${spell2024('Ink Rain')}`,
  ],
  'new/glossary.md': [
    'glossary',
    '#### Prone [Condition]\n\nFlat as a page.\n\n#### Blotting [Hazard]\n\nIt spreads.\n',
  ],
  'new/items.md': ['items', '#### Charges\n\nAbout them.\n\n#### Dry Quill\n\n_Wand, Rare_\n\nIt writes on water.\n'],
  'old/monsters/walkers.html': [
    'monsters',
    `<html><body>${monster35('Bog Walker')}${monster35('Goblin Shade')}</body></html>`,
  ],
  'old/spells/boots.html': [
    'spells',
    `<h2>Table of Contents</h2><ul><li>Wet Boot</li></ul>${spell35('Wet Boot')}<h2>Wet Boot, Mass</h2><p>Evocation</p>
<p><strong>Level:</strong> Clr 5</p><p><strong>Targets:</strong> Every boot</p>
<p>This spell functions like <i>wet boot,</i> except that it is worse.</p>`,
  ],
  'old/legal.html': ['licence', '<h1>Terms</h1><p>Share the boots.</p>'],
}

export function catalogueOf(address: string, pages = PAGES): Catalogue {
  const book = (folder: string) => ({
    address: address + folder,
    files: Object.entries(pages)
      .filter(([path]) => path.startsWith(folder))
      .map(([path, [holds, text]]) => ({
        holds,
        path: path.slice(folder.length),
        bytes: Buffer.byteLength(text),
        sha256: createHash('sha256').update(text).digest('hex'),
      })),
  })
  return { 'srd-5.2.1': book('new/'), 'srd-3.5': book('old/') }
}

export function writePages(folder: string, saved = (text: string) => text, pages = PAGES): string {
  for (const [path, [, text]] of Object.entries(pages)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), saved(text))
  }
  return folder
}

/** Set `answer` to misbehave. */
export async function bookHost(pages = PAGES) {
  const server = createServer((request, response) => {
    const url = request.url ?? ''
    host.asked.push(url)
    host.answer(response, pages[new URL(url, address).pathname.slice(1)]?.[1] ?? '', url)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const host = {
    address,
    catalogue: catalogueOf(address, pages),
    asked: [] as string[],
    answer: ((response, text) => response.end(text)) as (
      response: ServerResponse,
      text: string,
      url: string,
    ) => unknown,
    close: () => server.close().closeAllConnections(),
  }
  return host
}
