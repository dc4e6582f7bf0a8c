/** The id of the script element that holds a player kit's data. */
export const KIT_DATA_ELEMENT_ID = 'kit-data'

/** What a kit's page reads from that element. */
export interface KitPageData<Data = unknown> {
  data: Data
  /** A data URL. */
  portraitUrl: string | null
}

/** The element's contents. `data` is a string if it is compressed: base64 of gzip of its JSON. */
export type StoredKitPageData<Data = unknown> = KitPageData<Data | string>

/** Inserts `pageData` into the built `template`. `<` is escaped, so that no text can end the script element. */
export function renderKitPage(template: string, pageData: StoredKitPageData): string {
  const json = JSON.stringify(pageData).replaceAll('<', '\\u003c')
  const index = template.lastIndexOf('</body>')
  return `${template.slice(0, index)}<script type="application/json" id="${KIT_DATA_ELEMENT_ID}">${json}</script>\n${template.slice(index)}`
}
