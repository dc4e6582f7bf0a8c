import type { Campaign } from '../model/campaign'
import { maskSecretNames } from '../queries/secret-names'
import { getPublicName } from '../queries/selectors'
import { containsName } from './contains-name'
import {
  formatLinkLabel,
  type NoteLink,
  parseMarkdownDestination,
  parseWikilink,
  WIKILINK_PATTERN,
} from './links'
import { foldCaseAndUnicodeForm } from './paths'
import { stripSecrets } from './secrets'

const WIKILINKS_AND_EMBEDS_PATTERN = new RegExp(`(!?)${WIKILINK_PATTERN.source}`, 'g')
const MARKDOWN_LINKS_PATTERN = /!?\[([^[\]\r\n]*)\]\(<?((?:[^()\r\n]|\([^()\r\n]*\))*)\)/g

function findPublicNameByName({ characters }: Campaign, name: string): string | undefined {
  const linkKey = foldCaseAndUnicodeForm(name)
  return Object.values(characters)
    .filter((character) => getPublicName(character) && foldCaseAndUnicodeForm(character.name) === linkKey)
    .map(getPublicName)[0]
}

/**
 * Returns `text` for players who read it as plain text. Secrets and embeds are removed, and each link becomes its
 * label, since its target can name a secret. A link that is labelled with an NPC's name becomes its public name.
 */
export function formatPublicText(campaign: Campaign, text: string): string {
  function maskLabel(link: NoteLink, label: string): string {
    const name = formatLinkLabel({ ...link, subpath: '' })
    return (containsName(label, name) && findPublicNameByName(campaign, name)) || label
  }
  const publicText = stripSecrets(text)
    .replace(WIKILINKS_AND_EMBEDS_PATTERN, (_source, embedMark: string, content: string) => {
      if (embedMark) return ''
      const { link, label } = parseWikilink(content)
      return maskLabel(link, label || formatLinkLabel(link))
    })
    .replace(MARKDOWN_LINKS_PATTERN, (source, label: string, destination: string) => {
      const link = parseMarkdownDestination(destination)
      return link ? maskLabel(link, label) : source
    })
    .replace(/(\r?\n){3,}/g, '\n\n')
    .trim()
  return maskSecretNames(campaign, publicText)
}
