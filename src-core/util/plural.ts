/** The first rule that matches a noun gives its plural. */
const PLURAL_RULES: [ending: RegExp, replacement: string][] = [
  [/(?<!\b(?:hu|sha|ger|ro|talis|otto))(m)an$/i, '$1en'],
  [/\b(child)$/i, '$1ren'],
  [/(el|wol|dwar|thie)f$/i, '$1ves'],
  [/([^aeiou])y$/i, '$1ies'],
  [/(?:s|x|z|ch|sh)$/i, '$&es'],
  [/$/, 's'],
]

/**
 * Returns the English plural of a name such as `a masked man` or `Agent of Korr`, without an indefinite article.
 * Returns null if the name's noun is not in Latin letters, or seems to be plural already.
 */
export function pluralizeName(name: string): string | null {
  const [, head = '', qualifier = ''] = /^(?:an? )?(.*?)((?: (?:of|in|with|from) .*)?)$/is.exec(name) ?? []
  if (!/\p{sc=Latin}{2}$/u.test(head) || /[^su]s$/i.test(head)) return null
  const rule = PLURAL_RULES.find(([ending]) => ending.test(head))
  return rule ? head.replace(...rule) + qualifier : null
}
