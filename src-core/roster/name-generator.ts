import { pickRandomItem } from '../dice/random-choice'
import type { DieRoller } from '../dice/roll'

const GIVEN_NAMES =
  `Ada Amir Anouk Basil Bea Caleb Carmen Chidi Dara Dmitri Edda Emeka Farah Felix Greta Hana Hugo Idris Ines
Isamu Jonas Juno Kavya Kenji Lena Lucio Maeve Malik Mei Milo Nadia Nils Oona Otis Petra Priya Quinn Rafael Rosa Sanaa
Soren Tamsin Teo Uma Viktor Wanda Xiomara Yusuf Zadie Zoran`.split(/\s+/)

const FAMILY_NAMES =
  `Abara Aldous Baptiste Brandt Castell Chandra Dahl Delacroix Eze Falk Ferreira Galloway Haddad Hoshino
Ibarra Ivers Jansen Kaplan Kowal Lacey Lindgren Mbeki Moreau Nakata Novak Ocampo Orlov Pace Pereira Quill Rahman Rooke
Saito Sorrel Tan Thorne Underhill Valdez Voss Whitlock Xu Yilmaz Zeller`.split(/\s+/)

/** Returns a name that is not in `usedNames`, and adds it to that set. */
export function generateUniqueName(rollDie: DieRoller, usedNames: Set<string>): string {
  const generateName = (): string =>
    `${pickRandomItem(rollDie, GIVEN_NAMES)} ${pickRandomItem(rollDie, FAMILY_NAMES)}`
  let name = generateName()
  for (let attemptCount = 1; usedNames.has(name); attemptCount++)
    name = attemptCount < 20 ? generateName() : `${generateName()} ${attemptCount}`
  usedNames.add(name)
  return name
}
