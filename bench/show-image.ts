import { openPlayerWindow } from '../tests/e2e/player-window'
import { generatePhoto } from './portraits'
import { repeatMeasurement } from './timing'

/** Resolves to the epoch time at which the next handout's image has loaded. */
const WAIT_SCRIPT = `void (window.imageLoaded = new Promise((resolve) =>
  document.addEventListener('load', () => resolve(performance.timeOrigin + performance.now()), { capture: true, once: true })))`

/** Times the first showing of a notebook's photo, which also copies it into the campaign and the backups. */
export async function measureShowImage(app) {
  await app.createCampaign()
  const photo = await generatePhoto(app)
  const playerPage = await openPlayerWindow(app)
  await playerPage.getByRole('heading').waitFor()
  return repeatMeasurement(
    async (index) => {
      // A trailer after the image data makes each copy distinct.
      const base64 = Buffer.concat([photo, Buffer.from(`${index}`)]).toString('base64')
      const path = await app.invoke('notes.addImage', { name: 'photo.jpg', base64 })
      await playerPage.evaluate(WAIT_SCRIPT)
      const startTime = await app.page.evaluate(
        async (body) => {
          const time = performance.timeOrigin + performance.now()
          await window.backlash.invoke('players.show', body)
          return time
        },
        JSON.stringify({ subject: { kind: 'image', path } }),
      )
      return (await playerPage.evaluate('window.imageLoaded')) - startTime
    },
    10,
    2,
  )
}
