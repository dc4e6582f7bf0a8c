import fs from 'node:fs'
import { join } from 'node:path'
import { MAX_REVOCABLE_POST_COUNT } from '@core/export/post/history'
import { expect, test } from 'vitest'
import { writeFileAtomic } from '../../src-main/platform/atomic-write'
import { recordNextPost, revokePost } from '../../src-main/session/posts'
import { listStoreFiles } from '../../src-main/storage/archive/store-files'
import { createZipStream, extractZip } from '../../src-main/storage/archive/zip'
import { createSessionFixture } from './session-fixture'

async function createPostFixture() {
  const fixture = await createSessionFixture('psi')
  fixture.runCommand('log.narrate', { text: 'The pump stops' })
  const { store } = fixture.session
  await recordNextPost(store)
  return { ...fixture, store }
}

test('an unchanged campaign repeats its last post, which can be taken back once', async () => {
  const { store } = await createPostFixture()
  expect(await recordNextPost(store)).toMatchObject({
    title: 'Post 1',
    notice: expect.stringContaining('copied again'),
  })
  await revokePost(store, 1)
  await expect(revokePost(store, 1)).rejects.toThrow('Post 1 can no longer be taken back.')
  expect(await recordNextPost(store)).toMatchObject({ title: 'Post 1', notice: null })
})

test('posts are taken back in turn, each restoring the posted log before it, up to the limit', async () => {
  const { store, runCommand, directory } = await createPostFixture()
  const readLastPost = () => JSON.parse(fs.readFileSync(join(directory, 'posts.json'), 'utf8')).lastPost
  const lastPosts = [null, readLastPost()]
  for (let postNumber = 2; postNumber <= MAX_REVOCABLE_POST_COUNT + 2; postNumber++) {
    const { id: eventId } = store.log.listEvents(null).at(-1)
    runCommand('log.reword', { encounterId: null, eventId, publicText: `Reworded in ${postNumber}` })
    runCommand('log.narrate', { text: `Line ${postNumber}` })
    await recordNextPost(store)
    lastPosts.push(readLastPost())
  }
  for (let postNumber = MAX_REVOCABLE_POST_COUNT + 2; postNumber > 2; postNumber--) {
    await revokePost(store, postNumber)
    expect(readLastPost()).toEqual(lastPosts[postNumber - 1])
  }
  await expect(revokePost(store, 2)).rejects.toThrow('Post 2 can no longer be taken back.')
  expect((await recordNextPost(store)).title).toBe('Post 3')
})

test('a post holds the entries of an encounter that has ended since the last one', async () => {
  const { store, runCommand } = await createPostFixture()
  runCommand('encounter.start')
  runCommand('log.narrate', { text: 'Shots ring out' })
  runCommand('encounter.end')
  runCommand('log.narrate', { text: 'Night falls' })
  const [message] = (await recordNextPost(store)).messages
  expect(message).toMatch(/Post 2.*Shots ring out.*Night falls/s)
  expect(message).not.toContain('pump')
})

test('a zip carries the record of posts', async () => {
  const { store, directory } = await createPostFixture()
  const [zipPath, outputDirectory] = [`${directory}.zip`, `${directory}-unzipped`]
  await writeFileAtomic(zipPath, createZipStream(listStoreFiles(store)))
  await extractZip(zipPath, outputDirectory)
  expect(fs.readFileSync(join(outputDirectory, 'posts.json'))).toEqual(
    fs.readFileSync(join(directory, 'posts.json')),
  )
})

test('a damaged record of posts is reported, and is not overwritten', async () => {
  const { store, directory } = await createPostFixture()
  fs.writeFileSync(join(directory, 'posts.json'), '{')
  await expect(recordNextPost(store)).rejects.toThrow('posts.json in the campaign’s folder is damaged.')
  expect(fs.readFileSync(join(directory, 'posts.json'), 'utf8')).toBe('{')
})
