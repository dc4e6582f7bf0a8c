// The large campaign's notes, and the latency of reading, editing and searching them.
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { measureLatency, repeatMeasurement } from './timing'

const DIRECTORY_COUNT = 8
const TABLE_NOTE_LENGTH = 100_000
const [HOME_NOTE, TABLE_NOTE] = ['Home', 'Price list']

function generateNoteText({ pickItem, generateWord, generateName, generateProse }, linkNames, tags) {
  const generateSection = () =>
    `## ${generateName()}\n\n${generateProse(60)} [[${pickItem(linkNames)}]] **${generateWord()}** ${generateProse(70)}.\n\n` +
    `- [ ] ${generateProse(6)} [[${pickItem(linkNames)}|${generateWord()}]]\n- ${generateProse(8)} 2d6+1\n`
  const rows = [1, 2, 3, 4, 5, 6].map((face) => `| ${face} | ${generateProse(5)} |`)
  return [
    `---\naliases: [${generateName()}]\ntags: [${pickItem(tags)}, ${pickItem(tags)}]\n---`,
    ...Array.from({ length: 4 }, generateSection),
    `> [!secret] ${generateName()}\n> ${generateProse(25)}\n`,
    `| d6 | Event |\n| - | - |\n${rows.join('\n')}\n`,
  ].join('\n')
}

function generateTableText({ rollDie, generateName, generateProse }) {
  let text = '| Item | Price | Seller | Remark |\n| - | -: | - | - |\n'
  while (text.length < TABLE_NOTE_LENGTH)
    text += `| ${generateProse(1)} | ${rollDie(100)} | ${generateName()} | ${generateProse(2)} |\n`
  return text
}

/** Writes `noteCount` notes of about 5 KB, which link to each other and to `characterNames`, and one long table. */
export function writeNotes(
  notesDirectory: string,
  textGenerator,
  noteCount: number,
  characterNames: string[],
) {
  if (noteCount === 0) return
  const { generateName, generateWord, pickItem } = textGenerator
  const titles = new Set([HOME_NOTE])
  while (titles.size < noteCount - 1) titles.add(generateName())
  const directories = Array.from({ length: DIRECTORY_COUNT }, generateName)
  const linkNames = [...titles, ...characterNames.slice(0, noteCount)]
  const tags = Array.from({ length: 40 }, generateWord)
  const writeNote = (path, text) => {
    fs.mkdirSync(dirname(join(notesDirectory, path)), { recursive: true })
    fs.writeFileSync(join(notesDirectory, `${path}.md`), text)
  }
  for (const title of titles)
    writeNote(
      title === HOME_NOTE ? title : join(pickItem(directories), title),
      generateNoteText(textGenerator, linkNames, tags),
    )
  writeNote(TABLE_NOTE, generateTableText(textGenerator))
}

export async function waitForNoteIndex(app) {
  while ((await app.invoke('notes.list')).isIndexing) await app.page.waitForTimeout(1000)
}

export function createNoteBenchmarks(app) {
  const { page } = app
  const openNote = (name) =>
    page.getByRole('region', { name: 'Notebook' }).getByRole('button', { name, exact: true }).click()
  const getTableSelector = (name) => `[role="document"][aria-label="${name}"] tbody tr`

  return {
    async measureNoteOpen() {
      await app.navigateTo('Notes')
      return repeatMeasurement(async () => {
        await openNote(HOME_NOTE)
        await page.waitForSelector(getTableSelector(HOME_NOTE), { state: 'attached' })
        return measureLatency(
          page,
          { startEvent: 'click', selector: getTableSelector(TABLE_NOTE), waitsForElement: true },
          () => openNote(TABLE_NOTE),
        )
      })
    },

    async measureNoteKeystroke() {
      await app.navigateTo('Notes')
      await openNote(HOME_NOTE)
      await app.getButton(/^Edit$/).click()
      await app.getField('Text of the note').press('Control+End')
      const expectedResult = { shadowHostSelector: '.note-editor', selector: '.cm-line:last-child' }
      const times = await repeatMeasurement((index) =>
        measureLatency(page, expectedResult, () => page.keyboard.press(index % 2 ? 'Backspace' : 'a')),
      )
      await app.getButton(/^Read$/).click()
      return times
    },

    /** Types the first 6 letters of each of `names`. A keystroke lasts until main's matches in notes are shown. */
    async measurePaletteSearch(names: string[]) {
      const keys = names.flatMap((name) => [
        ...name
          .normalize('NFD')
          .replace(/[^A-Za-z ]/g, '')
          .slice(0, 6)
          .toLowerCase(),
      ])
      await page.keyboard.press('Control+k')
      const selector = 'input[aria-label="Search or command"]'
      const times = await repeatMeasurement(async (index) => {
        if (index % 6 === 0) await page.fill(selector, '')
        return measureLatency(page, { selector, attribute: 'value', waitsForMain: true }, () =>
          page.keyboard.press(keys[index]),
        )
      })
      await page.keyboard.press('Escape')
      return times
    },
  }
}
