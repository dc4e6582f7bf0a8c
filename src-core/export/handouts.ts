import type { Audience } from '../log/projection'
import type { Campaign } from '../model/campaign'
import type { Character } from '../model/character'
import type { GameTypeMap } from '../model/game-definition'
import { formatPublicText } from '../notes/public-text'
import { findPublicLabel } from '../queries/selectors'
import { renderHtmlPage, renderHtmlTable, renderHtmlText } from './html-page'

export interface PrintSection {
  heading?: string
  boxes?: [label: string, value: string | number][]
  text?: string
  /** The first row is the heading. */
  table?: (string | number)[][]
}

/** A printable document. Each starts on a new page. */
export interface PrintDocument {
  title: string
  subtitle: string
  sections: PrintSection[]
}

/** A game's printable documents. */
export interface HandoutAdapter<T extends GameTypeMap = GameTypeMap> {
  buildSheetSections(
    campaign: Campaign<T>,
    character: Character<T['sheet']>,
    audience: Audience,
  ): PrintSection[]
  /** A page for the players, such as a price list. */
  buildPlayerHandout?(campaign: Campaign<T>): PrintDocument
}

export function buildSheetDocument(
  handoutAdapter: HandoutAdapter,
  campaign: Campaign,
  character: Character,
  audience: Audience,
): PrintDocument {
  const { name, role, notes, secretNotes } = character
  return {
    title: audience === 'gm' ? name : (findPublicLabel(campaign, character.id) ?? name),
    subtitle: `${role === 'pc' ? 'Player character' : 'NPC'} · ${campaign.name}`,
    sections: [
      ...handoutAdapter.buildSheetSections(campaign, character, audience),
      { heading: 'Notes', text: audience === 'gm' ? notes : formatPublicText(campaign, notes) },
      { heading: 'Secret notes', text: audience === 'gm' ? secretNotes : '' },
    ],
  }
}

function renderSectionHtml({ heading, boxes, text, table = [] }: PrintSection): string {
  const renderBox = ([label, value]: [string, string | number]): string =>
    `<div><dt>${renderHtmlText(label)}</dt><dd>${renderHtmlText(`${value}`)}</dd></div>`
  const body = [
    boxes ? `<dl>${boxes.map(renderBox).join('')}</dl>` : '',
    text ? `<p>${renderHtmlText(text)}</p>` : '',
    table.length > 1 ? renderHtmlTable(table.map((row) => row.map(String))) : '',
  ].join('')
  return body && heading ? `<h3>${renderHtmlText(heading)}</h3>${body}` : body
}

export const renderDocumentsHtml = (title: string, documents: readonly PrintDocument[]): string =>
  renderHtmlPage(
    title,
    documents
      .map(
        ({ title, subtitle, sections }) =>
          `<article><h1>${renderHtmlText(title)}</h1><p class="aside">${renderHtmlText(subtitle)}</p>${sections.map(renderSectionHtml).join('')}</article>`,
      )
      .join('\n'),
  )
