import type { GameEngine } from '../engine/game-engine'
import {
  type Column,
  createBooleanColumn,
  createChoiceColumn,
  createNotesColumn,
  createTextColumn,
} from '../spreadsheet/columns'
import { createListColumn } from '../spreadsheet/list-column'

const ROLE_LABELS = new Map([
  ['npc', ['NPC']],
  ['pc', ['PC', 'player', 'player character']],
])

/** Headings of the name column, in order of precedence. */
const NAME_HEADINGS =
  `character name, npc name, full name, names, character, nom, nombre, nome, naam, namn, navn, nimi,
  imię, имя, 名前, 姓名, 名字, 名称, 이름, npc, characters, npcs, who, person, monster, creature, enemy, combatant, pc, hero,
  villain, esper, personnage, personaje, personagem, personaggio, charakter, pnj, nsc, first name, given name`.split(
    /,\s*/,
  )

const LEADING_COLUMNS: Column[] = [
  {
    ...createTextColumn('name', 'Name', ...NAME_HEADINGS),
    parseValue: (cell) => cell.replace(/\s*[\n\t\u00a0]\s*/g, ' '),
  },
  createChoiceColumn('role', 'PC or NPC', ROLE_LABELS, 'pc/npc'),
  createTextColumn('faction', 'Faction', 'fac', 'affiliation', 'organisation', 'organization'),
]

const TRAILING_COLUMNS: Column[] = [
  {
    ...createListColumn<string>(
      'tags',
      {
        pattern: /^(.+)$/s,
        separator: /[;,\n]/,
        createItem: ([tag = '']) => tag,
        formatItem: (tag, quoteText) => quoteText(tag),
      },
      'tag',
    ),
    kind: 'text',
  },
  createBooleanColumn('template'),
  createNotesColumn('notes', 'Notes', 'note'),
  createNotesColumn('secretNotes', 'Secret notes', 'secret', 'secrets', 'gm notes', 'dm notes'),
  createTextColumn('publicName', 'Public name', 'known as', 'known to players as'),
]

/** Every field of a character that a spreadsheet can hold, in the order of an export. */
export const listRosterFields = ({ rosterAdapter }: GameEngine): Column[] => [
  ...LEADING_COLUMNS,
  ...rosterAdapter.columns,
  ...TRAILING_COLUMNS,
]

export const isSheetField = ({ rosterAdapter }: GameEngine, field: Column): boolean =>
  rosterAdapter.columns.includes(field)
