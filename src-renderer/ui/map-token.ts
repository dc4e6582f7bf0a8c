import type { Position } from '@core/model/map'

export interface MapToken extends Position {
  id: string
  name: string
  isPc: boolean
  /** The name of the image whose thumbnail fills the token. */
  portrait?: string | null
  isCurrent?: boolean
  isDown?: boolean
  /** True if the token is hidden from players. */
  isHidden?: boolean
  isSelected?: boolean
}

/** Abbreviates `name`: `Thug 12` becomes `T12`, `Noor Halvani` becomes `NH`, and `the masked woman` becomes `MW`. */
export function getInitials(name: string): string {
  const words = name
    .trim()
    .replace(/^(the|an?)\s+(?=\D)/, '')
    .split(/\s+/)
  const [firstWord = '', lastWord = ''] = [words[0], words.length > 1 ? words.at(-1) : '']
  const getInitial = (word: string): string => [...word][0]?.toUpperCase() ?? ''
  return getInitial(firstWord) + (/^\d+$/.test(lastWord) ? lastWord : getInitial(lastWord))
}
