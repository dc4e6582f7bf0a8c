import type { Campaign } from '../model/campaign'
import type { SecretName } from '../model/secret-name'
import { pluralizeName } from '../util/plural'
import { capitalizeWord, normalizeForSearch } from '../util/text'

export type SecretNameSource = Pick<Campaign, 'secretNames' | 'characters'>

/** A word, or one character of a script that has no spaces. */
const TOKEN_PATTERN =
  /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]|(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}])[\p{L}\p{M}\p{N}])+/gu
/** Words of a name that identify nobody by themselves. */
const GENERIC_WORDS = new Set(
  `the new old young big little mr mrs ms miss dr doctor professor sir lady lord king queen prince princess father mother
  brother sister uncle aunt captain sergeant officer agent detective inspector master saint van von`.split(
    /\s+/,
  ),
)
const TRAILING_ARTICLE_PATTERN = /(?<![\p{L}\p{N}])(?:the|an?) $/iu
/** A capitalized title before a name, which is replaced with it. */
const TRAILING_TITLE_PATTERN = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:(?:Mrs?|Ms|Dr)\\.|${[...GENERIC_WORDS]
    .filter((word) => word !== 'the')
    .map(capitalizeWord)
    .join('|')}) $`,
  'u',
)
const SENTENCE_START_PATTERN = /(?:^|[.!?]["”’*]*\s|\n)[\s"“‘*(]*$/

const foldToken = (token: string): string =>
  /^\w+$/.test(token) ? token.toLowerCase() : normalizeForSearch(token)
const listTokens = (text: string): string[] => (text.match(TOKEN_PATTERN) ?? []).map(foldToken)
const isLowercase = (text: string): boolean => /^\p{Ll}/u.test(text)

interface NamePattern {
  tokens: string[]
  secretName: SecretName
  isFullName: boolean
  /** True if the lowercase form is a different word, as `rose` is for `Rose`. */
  needsCapital: boolean
  /** Replaces a match. It is plural if the pattern is. */
  publicName: string
  isPlural?: boolean
}

/** False if `separator` ends a paragraph, or has punctuation that `name` lacks. */
const canJoinWords = (separator: string, name: string): boolean =>
  !/\n\s*\n/.test(separator) &&
  [...separator.replace(/[\s*_'’"“”‐‑-]/g, '')].every((character) => name.includes(character))

/** Lists `secretName`, and each of its former names with the events that it is masked in. */
const listNameVersions = (secretName: SecretName): SecretName[] => [
  secretName,
  ...(secretName.formerNames ?? []).map(({ name, lastSequence }) => ({
    ...secretName,
    name,
    maskedRange: {
      afterSequence: secretName.maskedRange?.afterSequence ?? 0,
      lastSequence,
    },
  })),
]

/** Lists the full name, its plural, and each of its words that could stand for it. */
function listPatterns(secretName: SecretName): NamePattern[] {
  const { name, publicName, isTemplate } = secretName
  const publicTokens = listTokens(publicName)
  const words = isTemplate ? [] : name.split(/[\s,]+/).filter((word) => word !== name && !isLowercase(word))
  const identifyingWords = words.filter(
    (word) =>
      /\p{L}\p{M}*\p{L}/u.test(word) &&
      listTokens(word).some((token) => !GENERIC_WORDS.has(token) && !publicTokens.includes(token)),
  )
  const patterns = [name, ...identifyingWords].map((text) => {
    const tokens = listTokens(text)
    const needsCapital = tokens.length === 1 && !isLowercase(text)
    return { tokens, secretName, isFullName: text === name, needsCapital, publicName }
  })
  const [singular] = patterns
  const pluralName = pluralizeName(name)
  if (!singular || !pluralName) return patterns
  const plural = {
    tokens: listTokens(pluralName),
    publicName: pluralizeName(publicName) ?? publicName,
    isPlural: true,
  }
  return [...patterns, { ...singular, ...plural }]
}

interface RosterName {
  tokens: string[]
  isPc: boolean
}

/** By character record, so that each command does not tokenize the whole roster again. */
const rosterNames = new WeakMap<object, RosterName>()
/** Patterns by their first token, longest first. */
const patternIndexes = new WeakMap<object, Map<string | undefined, NamePattern[]>>()
/** The roster's names that are not masked, by each token that starts a pattern. Keyed by campaign, as `characters` is patched in place. */
const unmaskedNameIndexes = new WeakMap<object, Map<string, RosterName[]>>()

function getPatternIndex(secretNames: Record<string, SecretName>): Map<string | undefined, NamePattern[]> {
  const index =
    patternIndexes.get(secretNames) ??
    Map.groupBy(
      Object.values(secretNames)
        .flatMap(listNameVersions)
        .flatMap(listPatterns)
        .sort((first, second) => second.tokens.length - first.tokens.length),
      ({ tokens }) => tokens[0],
    )
  patternIndexes.set(secretNames, index)
  return index
}

function listUnmaskedNames(campaign: SecretNameSource, token: string): RosterName[] {
  let index = unmaskedNameIndexes.get(campaign)
  if (!index) {
    unmaskedNameIndexes.set(campaign, (index = new Map()))
    const { secretNames = {} } = campaign
    const patternIndex = getPatternIndex(secretNames)
    for (const character of Object.values(campaign.characters)) {
      const { id, name, role } = character
      if (role === 'npc' && secretNames[id]) continue
      let unmaskedName = rosterNames.get(character)
      if (!unmaskedName)
        rosterNames.set(character, (unmaskedName = { tokens: listTokens(name), isPc: role === 'pc' }))
      for (const key of unmaskedName.tokens)
        if (patternIndex.has(key) && !index.get(key)?.push(unmaskedName)) index.set(key, [unmaskedName])
    }
  }
  return index.get(token) ?? []
}

/** True if players do not know `secretName` in the event at `sequence`. */
export const isNameMaskedAt = ({ maskedRange }: SecretName, sequence: number): boolean =>
  !maskedRange || (sequence >= maskedRange.afterSequence + 1 && sequence < maskedRange.lastSequence + 1)

/** Replaces the range from `start` to `end`, which is exclusive, with `text`. */
export interface NameReplacement {
  start: number
  end: number
  text: string
}

/**
 * Finds each secret name in `text`, or a word of it such as a first name, and its public name. `sequence` is that of
 * the event that `text` is from, and is omitted for the present. No part of `keptNames` is replaced.
 */
export function listNameReplacements(
  campaign: SecretNameSource,
  text: string,
  sequence = Infinity,
  keptNames: readonly string[] = [],
): NameReplacement[] {
  if (!campaign.secretNames) return []
  const patternIndex = getPatternIndex(campaign.secretNames)
  const matches = [...text.matchAll(TOKEN_PATTERN)]
  const tokens = matches.map(([token]) => foldToken(token))
  const hasTokensAt = (nameTokens: readonly string[], start: number): boolean =>
    nameTokens.every((token, offset) => tokens[start + offset] === token)

  function getSeparatorBefore(index: number): string {
    const previousMatch = matches[index - 1]
    return text.slice(
      previousMatch ? previousMatch.index + previousMatch[0].length : 0,
      matches[index]?.index,
    )
  }

  function isMatch(
    { tokens: nameTokens, secretName, isFullName, needsCapital, isPlural }: NamePattern,
    index: number,
  ): boolean {
    if (!isNameMaskedAt(secretName, sequence) || !hasTokensAt(nameTokens, index)) return false
    if (
      nameTokens.some(
        (_, offset) => offset > 0 && !canJoinWords(getSeparatorBefore(index + offset), secretName.name),
      )
    )
      return false
    // Without its article, the plural of one person's name is more likely another name, as `Andreas` is for `Andrea`.
    if (isPlural && !secretName.isTemplate && tokens[index - 1] !== 'the') return false
    if (needsCapital && isLowercase(matches[index]?.[0] ?? '')) return false
    const containsMatch = (otherTokens: readonly string[]): boolean =>
      otherTokens.some(
        (_, offset) =>
          offset + nameTokens.length <= otherTokens.length && hasTokensAt(otherTokens, index - offset),
      )
    return (
      !keptNames.map(listTokens).some(containsMatch) &&
      !listUnmaskedNames(campaign, tokens[index] ?? '').some(
        (other) =>
          (other.isPc && !isFullName) ||
          ((isPlural || other.tokens.length > nameTokens.length) && containsMatch(other.tokens)),
      )
    )
  }

  const replacements: NameReplacement[] = []
  let previousName: SecretName | undefined
  for (const [index, { index: nameStart }] of matches.entries()) {
    const previous = replacements.at(-1)
    const previousEnd = previous?.end ?? 0
    if (nameStart < previousEnd) continue
    const pattern = patternIndex.get(tokens[index])?.find((candidate) => isMatch(candidate, index))
    const lastMatch = pattern && matches[index + pattern.tokens.length - 1]
    if (!lastMatch) continue
    const { secretName, publicName } = pattern
    const end = lastMatch.index + lastMatch[0].length
    let precedingText = text.slice(previousEnd, nameStart)
    // Adjacent words of one name are one mention, as in `Korr Vesna`.
    if (previous && secretName === previousName && precedingText === ' ') {
      previous.end = end
      continue
    }
    if (!secretName.isTemplate) precedingText = precedingText.replace(TRAILING_TITLE_PATTERN, '')
    if (/^(the|an?) /i.test(publicName)) precedingText = precedingText.replace(TRAILING_ARTICLE_PATTERN, '')
    const startsSentence = SENTENCE_START_PATTERN.test((previous?.text ?? '') + precedingText)
    const start = previousEnd + precedingText.length
    replacements.push({ start, end, text: startsSentence ? capitalizeWord(publicName) : publicName })
    previousName = secretName
  }
  return replacements
}

/** Wraps `newText` in the emphasis markers that open or close inside `oldText`, so that they stay paired. */
function keepEmphasisMarkers(oldText: string, newText: string): string {
  const openingMarkers = oldText.match(/(?<=\s)\*+/g)?.join('') ?? ''
  const closingMarkers = oldText.match(/\*+(?=\s)/g)?.join('') ?? ''
  return openingMarkers.slice(closingMarkers.length) + newText + closingMarkers.slice(openingMarkers.length)
}

/** Applies `replacements`, which are in order. If `text` is a part of their text, `offset` is its start. */
export function applyNameReplacements(
  text: string,
  replacements: readonly NameReplacement[],
  offset = 0,
): string {
  let maskedText = ''
  let copiedLength = 0
  for (const replacement of replacements) {
    const [start, end] = [replacement.start - offset, replacement.end - offset]
    if (end <= 0 || start >= text.length) continue
    if (start >= 0)
      maskedText +=
        text.slice(copiedLength, start) + keepEmphasisMarkers(text.slice(start, end), replacement.text)
    copiedLength = end
  }
  return maskedText + text.slice(copiedLength)
}

/** Returns `text` with the replacements of `listNameReplacements`. */
export const maskSecretNames = (
  campaign: SecretNameSource,
  text: string,
  sequence?: number,
  keptNames?: readonly string[],
): string => applyNameReplacements(text, listNameReplacements(campaign, text, sequence, keptNames))
