import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'

const docsDirectory = join(import.meta.dirname, '../../docs')
const pageFiles = fs.readdirSync(docsDirectory).filter((file) => file.endsWith('.md'))
const readPage = (file) => fs.readFileSync(join(docsDirectory, file), 'utf8')
const listLinks = (file) =>
  Array.from(
    readPage(file)
      .replace(/`[^`]*`/g, '')
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
    ([, href]) => href,
  )
const listHeadingIds = (file) =>
  Array.from(readPage(file).matchAll(/^#+ (.+)/gm), ([, text]) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  )

test('the manual’s index, which the app lists, names every page', () => {
  expect([...listLinks('README.md'), 'README.md'].sort()).toEqual(pageFiles.toSorted())
})

test.each(pageFiles)('every link in %s leads to a file and a heading', (pageFile) => {
  const brokenLinks = listLinks(pageFile).filter((href) => {
    const [file, headingId] = href.split('#')
    const target = file || pageFile
    return (
      !fs.existsSync(join(docsDirectory, target)) ||
      (headingId && !listHeadingIds(target).includes(headingId))
    )
  })
  expect(brokenLinks).toEqual([])
})
