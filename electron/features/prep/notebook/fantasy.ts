// Whom the party meets, unless a rule system has a setting of its own.
import type { People } from '../../../core/engine/contributions'

export const FANTASY_PEOPLE: People = {
  roles: ['innkeeper', 'guard', 'merchant', 'priest', 'smith', 'farmer', 'noble', 'scholar', 'thief', 'ferryman'],
  firstNames:
    'Adda Berrin Corvane Dunstan Elsbet Fenna Garrow Hesper Ilmar Jorun Kestra Lomas Maude Nerrick Odile Perrin Quilla Rusk Sabeth Tobren Ulla Varek Wenna Yorrel Zinnia Anselm Brida Cael Dorrit Emeric Freyle Gudrun Hob Isaude Joss Linnet Merrow Osric Petra Tamsin'.split(
      ' ',
    ),
  lastNames:
    'Ashdown Barleycorn Coldwell Dray Eelwick Fallow Gorse Hartle Inkpen Jessop Kettleby Larkin Marl Nettle Oxley Pell Quarrender Rooke Sallow Thatch Underhay Vetch Wick Yarrow Brack Cobb Dunnock Fenn Stannard Tarn'.split(
      ' ',
    ),
  manners: [
    'whispers, and makes you lean in',
    'laughs a moment before the joke',
    'counts things while talking',
    'calls everyone “cousin”',
    'never finishes a sentence',
    'answers a question with a price',
    'polishes whatever is nearest',
    'quotes a grandmother on every subject',
    'stands much too close',
    'is always eating',
    'apologizes to furniture',
    'repeats your last three words',
    'speaks slowly, as if to a horse',
    'keeps an eye on the door',
    'swears by a different god each time',
    'hums when lying',
    'takes offense, then forgets why',
    'gets every name slightly wrong',
    'agrees warmly, and does nothing',
    'is blunt, and thinks it a kindness',
    'writes down what you say',
    'bets on everything',
    'yawns at bad news',
    'boasts of a famous relative',
  ],
  wants: [
    'to be rid of a debt by the new moon',
    'news of a brother who went north',
    'a rival shamed in public',
    'one night of unbroken sleep',
    'a letter carried, unread',
    'to be taken for someone important',
    'the thing in the cellar gone',
    'a way out of a betrothal',
    'a borrowed heirloom back',
    'to see the sea',
    'nobody to look at the accounts',
    'a witness who will lie a little',
    'an apprentice worth the bread',
    'a cure for an ailing mule',
    'to be asked along',
    'the party gone by morning',
  ],
}
