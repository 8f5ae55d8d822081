// Where the open books come from. Each file is pinned by its commit, size and SHA-256.
import type { BookId } from '../../../shared/books'

export interface PinnedFile {
  holds: 'monsters' | 'spells' | 'glossary' | 'items' | 'licence'
  path: string
  bytes: number
  sha256: string
}

export interface PinnedBook {
  /** A file's path is added to it. */
  address: string
  files: PinnedFile[]
}

export type Catalogue = Record<BookId, PinnedBook>

const onGitHub = (repository: string, commit: string) => `https://raw.githubusercontent.com/${repository}/${commit}/`

const file = (holds: PinnedFile['holds'], path: string, bytes: number, sha256: string) => ({
  holds,
  path,
  bytes,
  sha256,
})

// prettier-ignore
export const CATALOGUE: Catalogue = {
  'srd-5.2.1': {
    address: onGitHub('downfallx/dnd-5e-srd-markdown', '1b4b99dcb786cdd1a2fb26f8acec1551191f1ca4'),
    files: [
      file('monsters', 'animals.md', 139887, 'c42082103eb868c5b8b2f6c0cbdcc8146545c149cfc7af32524f9938eed658f9'),
      file('items', 'magic-items.md', 244314, '96c71ad35dddf0e79e47ac3d7bbe96704b5209c1f6e1bf01d543080789e18e98'),
      file('monsters', 'monsters-A-Z.md', 517205, '7ed4f82bc5991ac6aeebcd894e75872c8f4ce2b13fb22fe68838dc3ecd9ddfaa'),
      file('glossary', 'rules-glossary.md', 72860, '9b25315ef6728518f55b5b0e016d2083091f648e955a4e2ad1c1cd5d31823b2f'),
      file('spells', 'spells.md', 325687, '3431f5b8f50fdb0c65cdf98f0164301c8757d20983d32b5ae9b5be7dc634bffb'),
    ],
  },
  'srd-3.5': {
    address: onGitHub('olimot/srd-v3.5', 'faab739130921026db42b96e6adff6d3661bffbd'),
    files: [
      file('licence', 'basic-rules-and-legal/legal-information.html', 9764, '5de628f02b8ddaf68109fa6fb6ca250f5c4e2ab56459d663375b8646b7b573f7'),
      file('monsters', 'monsters/monsters-animals.html', 173959, 'bdcbf8a9f988600cf7c4a6fa470808afb49922120561e8b136b2cc3703d7a92a'),
      file('monsters', 'monsters/monsters-b-c.html', 89071, 'f724af9d7679ed3d3785118296551bbddae5e94c5c2a99ad7cff6f79fa5027a7'),
      file('monsters', 'monsters/monsters-d-de.html', 154195, '97eabc739bbafcb7d1a6be09c7321abe401952f57805f5b61d6879ca14701b3b'),
      file('monsters', 'monsters/monsters-di-do.html', 69891, 'b3f3efe89d771275522a6f3bc15e2ddca2681f568ef49415c987994bd7d7c26b'),
      file('monsters', 'monsters/monsters-dr-dw.html', 180994, '9099dbf6719a9debdbf6018fdccd8a37930f5ebede4a5f50c2b5c4b2baa19a29'),
      file('monsters', 'monsters/monsters-e-f.html', 125442, '6e0d963db889806db0e4a4c30f7e884a9a667f2c414949611fb89c49e872d6f1'),
      file('monsters', 'monsters/monsters-g.html', 169548, '6ff9ff9fdf94d248d461f1fa0ef16bf39ec9da0848f7688fceece52fa0ff12a5'),
      file('monsters', 'monsters/monsters-h-i.html', 117767, '23ebb7d0655135c569b0a629fcc0a046a7812b2224ea24e9ff0cfb91958a7102'),
      file('monsters', 'monsters/monsters-intro-a.html', 128558, 'e67545785807808999fdec04690fca9d0260780903b15c06d1b7bd0b31dbc22e'),
      file('monsters', 'monsters/monsters-k-l.html', 128301, '4c6bc7ab50195c9c87772c289e8918c0b55fee48b49054dcff3b4f3285281d7f'),
      file('monsters', 'monsters/monsters-m-n.html', 135630, '63441e206d6e41fd65e8d8106593b09e224ce0574b348fb30fdf2f080ee78681'),
      file('monsters', 'monsters/monsters-o-r.html', 120498, 'bdc985bb3d06f9bec92eb484979d7de00331fa7534b2b53272c3946aae968f94'),
      file('monsters', 'monsters/monsters-s.html', 145557, '0df253a06c20a80b8a57f1732f5b8b20d81d4039d350c5f5140b8f2ebb08717c'),
      file('monsters', 'monsters/monsters-t-z.html', 152832, 'c64044b361293b888124a9d2e575850d61852085534ab3a00344b6c98134b401'),
      file('monsters', 'monsters/monsters-vermin.html', 63358, '409e22b4bd934ce69085998614899c4cc071d4c457801aa95aa301afd7078cf8'),
      file('spells', 'spells/spells-a-b.html', 87544, 'd7ee6f9f559072c92aec0eb482567e41303dc0df0e8e1651cc3eedf7f3540dd0'),
      file('spells', 'spells/spells-c.html', 83190, 'd956621e9f2c124c965b8a67e548b623e57956bd130e026a72635b3c457c1566'),
      file('spells', 'spells/spells-d-e.html', 106895, 'd4a240de104ed3c578df96eab646b92ffd3174874a0de9082ef3d94056eabf5e'),
      file('spells', 'spells/spells-f-g.html', 88479, '0e3164a20fa74d5db4b0ac43aab027c08434a064ad0439a4ec6c024cdae0dfc2'),
      file('spells', 'spells/spells-h-l.html', 91421, '242400ae805400f4342a23ab8221b847f920125566c1ceedd9f6eb1728edbb51'),
      file('spells', 'spells/spells-m-o.html', 84421, '06644027a34d169dcaa609dec6c5bd6f51641a3f9558b6f58eab240b106d39ff'),
      file('spells', 'spells/spells-p-r.html', 125468, '80347387a7d798bc08f286f90ca4686ad683e13bd34bbbc8ca1cb62943e063b7'),
      file('spells', 'spells/spells-s.html', 160513, '58dc366c8679ce96bb4e5c749836e2b49db8942e7ba4c7b0ac84eb1bb549c486'),
      file('spells', 'spells/spells-t-z.html', 102788, '404ef48dbce8efa5ecf04d87155cbe20ee3ca55fb1b115cd9937174d2faccb2e'),
    ],
  },
}
