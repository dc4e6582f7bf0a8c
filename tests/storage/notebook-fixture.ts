import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { Notebook } from '../../src-main/storage/notes/notebook'
import { TestCampaign } from '../support/test-campaign'
import { readDirectoryFiles } from './storage-scenario'

export function writeFiles(directory: string, files: Record<string, string | Buffer>) {
  for (const [path, data] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(directory, path)), { recursive: true })
    fs.writeFileSync(join(directory, path), data)
  }
}

/** The text of each file under `directory` that is not hidden. */
export const readTexts = (directory: string) =>
  Object.fromEntries(
    Object.entries(readDirectoryFiles(directory))
      .filter(([path]) => !path.startsWith('.'))
      .map(([path, bytes]) => [path, bytes.toString()]),
  )

/** Opens a notebook that has `files`, in a temporary directory that is deleted after the test. */
export async function createNotebookFixture(files: Record<string, string | Buffer> = {}) {
  const home = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  const [campaignPath, root] = [join(home, 'campaign'), join(home, 'campaign', 'notes')]
  fs.mkdirSync(campaignPath)
  writeFiles(root, files)
  const testCampaign = new TestCampaign('esper')
  const notebooks: Notebook[] = []
  onTestFinished(async () => {
    await Promise.all(notebooks.map((notebook) => notebook.close()))
    fs.rmSync(home, { recursive: true, force: true })
  })
  async function openNotebook() {
    const notebook = new Notebook(campaignPath, () => testCampaign.campaign)
    notebooks.push(notebook)
    await notebook.start()
    return notebook
  }
  return { home, root, testCampaign, openNotebook, notebook: await openNotebook() }
}
