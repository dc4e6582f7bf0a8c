import { normalizeForSearch } from '../util/text'

const listWords = (text: string): string[] => text.match(/[\p{L}\p{M}]{2,}/gu) ?? []

/** True if `label` contains `name`, or a word of it such as a first name. Words such as `the` and `of` do not count. */
export function containsName(label: string, name: string): boolean {
  const normalizedLabel = normalizeForSearch(label)
  const labelWords = listWords(normalizedLabel)
  return (
    normalizedLabel.includes(normalizeForSearch(name)) ||
    listWords(name).some(
      (word) => !/^(\p{Ll}|The$)/u.test(word) && labelWords.includes(normalizeForSearch(word)),
    )
  )
}
