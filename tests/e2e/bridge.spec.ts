import { openRosterEditor } from './board'
import { expect, test } from './fixture'

test('a command’s response never precedes its update event', async ({ app }) => {
  await app.createCampaign()
  const earlyResponseCount = await app.page.evaluate(async () => {
    let [updateCount, earlyCount] = [0, 0]
    window.backlash.subscribe((name) => (updateCount += Number(name === 'campaignUpdated')))
    const requestJson = JSON.stringify({ name: 'log.addNote', input: { text: 'x'.repeat(5000) } })
    const responses = Array.from({ length: 100 }, async (_, index) => {
      await window.backlash.invoke('campaign.runCommand', requestJson)
      if (updateCount <= index) earlyCount++
    })
    await Promise.all(responses)
    return earlyCount
  })
  expect(earlyResponseCount).toBe(0)
})

test('the window receives the same campaign from its file as from memory', async ({ app }) => {
  await app.createCampaign()
  await app.addCharacter('Zoé ,"state":{"sum":1} 白井')
  const expectedCampaign = await app.getCampaign()
  await app.close()
  await app.launch()
  await openRosterEditor(app)
  await expect(app.getField('Name')).toHaveValue('Zoé ,"state":{"sum":1} 白井')
  expect(await app.getCampaign()).toEqual(expectedCampaign)
})
