import fs from 'node:fs'
import { join } from 'node:path'

// Runs in main, as text. The noise is scaled so that the 12-megapixel JPEG has about 5 MB.
const PHOTO_SCRIPT = `({ nativeImage }) => {
  const [width, height] = [4000, 3000]
  const pixels = Buffer.alloc(width * height * 4, 255)
  for (let index = 0, noise = 1; index < width * height; index++) {
    noise = (Math.imul(noise, 1664525) + 1013904223) >>> 0
    for (let channel = 0; channel < 3; channel++)
      pixels[index * 4 + channel] = (channel ? index % width : index / width) / (20 + channel * 9) + (noise >>> 24) / 3.2
  }
  return nativeImage.createFromBitmap(pixels, { width, height }).toJPEG(85).toString('base64')
}`

const LOAD_SCRIPT = `(name) => new Promise((onload, onerror) =>
  Object.assign(new Image(), { onload, onerror, src: 'backlash://app/thumbnails/' + name })).then(() => {})`

/** Scrolls half a row in each frame, and resolves to the frames' durations in ms. */
const SCROLL_SCRIPT = `async (frameCount) => {
  let scroller = document.querySelector('[aria-label="Characters"] .item')
  while (!/auto|scroll/.test(getComputedStyle(scroller).overflowY)) scroller = scroller.parentElement
  const times = []
  for (let frame = 0; frame <= frameCount; frame++) {
    scroller.scrollTop = frame * 22
    await new Promise(requestAnimationFrame)
    times.push(performance.now())
  }
  if (!scroller.querySelector('img')) throw new Error('No portrait is in view after ' + frameCount + ' frames')
  return times.slice(1).map((time, index) => time - times[index])
}`

export const generatePhoto = async (app) =>
  Buffer.from(await app.electron.evaluate(new Function(`return ${PHOTO_SCRIPT}`)()), 'base64')

/** Renders each portrait's thumbnail, as choosing it would have, and copies the cache to `targetHome`. */
export async function cacheThumbnails(app, targetHome: string) {
  for (const { portrait } of Object.values((await app.getCampaign()).characters))
    if (portrait) await app.page.evaluate(`(${LOAD_SCRIPT})(${JSON.stringify(portrait)})`)
  const cacheDirectory = join(await app.electron.evaluate(({ app }) => app.getPath('userData')), 'thumbnails')
  fs.cpSync(cacheDirectory, cacheDirectory.replace(app.home, targetHome), { recursive: true })
}

/** The portraits belong to the first 100 characters by name, of which this scrolls past 90. */
export async function measurePortraitScroll(app) {
  await app.navigateTo('Roster')
  await app.page.waitForSelector('[aria-label="Characters"] .item img')
  return app.page.evaluate(`(${SCROLL_SCRIPT})(180)`)
}
