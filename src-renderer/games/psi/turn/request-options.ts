import type { Attribute } from '@core/games/psi/constants'
import { formatScore } from '@core/games/psi/rules/score'
import type { OpponentRequest } from '@core/games/psi/turn/schema'
import type { Psychic } from '@core/games/psi/types'
import type { Id } from '@core/model/character'

export const MULTIPLE_OPTIONS: [multiple: number, label: string][] = [
  [5, '×5 easy'],
  [4, '×4'],
  [3, '×3'],
  [2, '×2'],
  [1, '×1 hard'],
]

export const listSkillIndexOptions = ({ sheet }: Psychic): [skillIndex: number, label: string][] =>
  sheet.skills.map(({ name, score }, skillIndex) => [skillIndex, `${name} ${formatScore(score)}`])

/** `answer` is a skill's index or an attribute. */
export const createOpponentRequest = (characterId: Id, answer: number | Attribute): OpponentRequest => ({
  characterId,
  secondSkillIndex: null,
  modifier: 0,
  ...(typeof answer === 'number'
    ? { skillIndex: answer }
    : { skillIndex: 0, attributeCheck: { attribute: answer, multiple: 3 } }),
})
