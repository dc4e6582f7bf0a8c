import { AxeBuilder } from '@axe-core/playwright'
import { psiGame } from '@core/games/psi/definition'
import { projectEvent } from '@core/log/projection'
import { MATCH_ALL_QUERY } from '@core/log/query'
import type { AppDriver } from './app-driver'
import { expectTurn, getLiveLog, getTurnPane, pressDefaultButton, typeInto } from './board'
import { expect, test } from './fixture'

const readClipboard = (app: AppDriver) => app.electron.evaluate(({ clipboard }) => clipboard.readText())
const getAwaitedList = (app: AppDriver) => app.page.getByRole('region', { name: 'Awaited' })

/** Copies the next post with its one key, and returns the clipboard's text. Leaves the dialog open. */
async function copyNextPost(app: AppDriver, title: string) {
  await app.page.keyboard.press('ControlOrMeta+Shift+C')
  await expect(app.page.getByRole('dialog', { name: title })).toContainText('on the clipboard')
  return readClipboard(app)
}

async function closeDialog(app: AppDriver) {
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('dialog')).toBeHidden()
}

test('three forum posts, with two decisions open across a restart, hold each entry once', async ({
  app,
}, testInfo) => {
  const skills = [{ name: 'Rifle', score: 14, attribute: 'deftness' }]
  const powers = [{ name: 'Read machines', talent: 'mechanical' }]
  await app.createCampaign('psi')
  await app.addCharacter('Ada', { speed: 5, psi: 4, mechanical: 8, health: 4, powers }, { role: 'pc' })
  await app.addCharacter('Bram', { speed: 4, skills }, { role: 'pc' })
  const rookId = await app.addCharacter('Rook', { speed: 2, skills })
  await app.runCommand('encounter.start', { name: 'zzambush' })
  await app.runCommand('combatant.join', { characterId: rookId })
  await app.runCommand('log.narrate', { text: 'The vault door hums.' })
  await app.runCommand('log.addNote', { text: 'zzalarm' })
  await app.runCommand('turn.next')

  await expectTurn(app, 'Ada')
  await app.page.keyboard.press('1')
  await typeInto(app, 'Ada’s focus die', '15')
  await expect(app.getButton(/Burn 1/)).toBeVisible()
  await app.page.keyboard.press('ControlOrMeta+Shift+Y')
  await expectTurn(app, 'Bram')
  await app.page.keyboard.press('1')
  await expect(app.getButton('Wait for the die')).toBeVisible()
  await app.page.screenshot({ path: testInfo.outputPath('form.png') })
  await app.page.keyboard.press('ControlOrMeta+Shift+Y')
  await expectTurn(app, 'Rook')
  await app.page.keyboard.press('1')
  await app.enterText('Rook’s skill die', '19')
  await pressDefaultButton(app, 'End turn')
  await expect(getLiveLog(app)).toContainText('Round 2')

  expect(await copyNextPost(app, 'Post 1')).toContain('> The vault door hums.')
  await app.getButton('BBCode').click()
  await expect.poll(() => readClipboard(app)).toContain('[b]')
  const firstPost = await readClipboard(app)
  expect(firstPost).toMatch(
    /Status.*Ada: Unhurt · Psi 4.*Awaited.*Ada’s burn.*Burn 1: focused.*40% dazed.*Bram’s Rifle roll.*70% to succeed/s,
  )
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([])
  await app.page.screenshot({ path: testInfo.outputPath('post.png') })

  await app.close()
  await app.launch()
  await expect(getAwaitedList(app)).toContainText(/Ada’s burn for Read machines.*Bram’s Rifle roll/s)
  await pressDefaultButton(app, 'End turn')
  await expect(getTurnPane(app)).toContainText('The round waits for Ada and Bram.')
  await getAwaitedList(app).getByText('Ada’s burn').click()
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([])
  await app.page.screenshot({ path: testInfo.outputPath('awaited.png') })
  await app.getButton('Answer Bram’s Rifle roll').click()
  await typeInto(app, 'Bram’s skill die', '3')
  await pressDefaultButton(app, 'Done')
  await expectTurn(app, 'Bram')

  const revokedPost = await copyNextPost(app, 'Post 2')
  await app.getButton('Take back').click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
  const secondPost = await copyNextPost(app, 'Post 2')
  expect(secondPost).toBe(revokedPost)
  expect(secondPost).toMatch(/\[b\].*Late answers.*Bram.*Rifle.*Awaited.*Ada’s burn/s)
  await closeDialog(app)

  await app.getButton('Answer Ada’s burn').click()
  await app.getButton(/Burn 1/).click()
  await pressDefaultButton(app, 'Done')
  await expect(getAwaitedList(app)).toBeHidden()
  await app.runCommand('log.narrate', { text: 'The door slides open.' })
  await app.runCommand('log.narrate', { text: 'Rook is bluffing.' })
  await getLiveLog(app).getByText('Rook is bluffing.').click()
  await app.getButton('For one player').click()
  await app.getButton('Save and copy').click()
  await expect.poll(() => readClipboard(app)).toMatch(/For Bram only.*Rook is bluffing\./s)
  await expect(app.page.getByRole('dialog', { name: 'For Bram only' })).toBeVisible()
  await closeDialog(app)
  await expect(getLiveLog(app)).toContainText('For Bram')
  const thirdPost = await copyNextPost(app, 'Post 3')
  expect(thirdPost).toMatch(
    /Corrections.*now: Ada focuses Read machines by burning Psi\..*Late answers.*Ada burns 1 Psi/s,
  )
  await closeDialog(app)

  const campaign = await app.getCampaign()
  const { events } = await app.invoke('log.getPage', { query: MATCH_ALL_QUERY, offset: 0, count: 100 })
  const allPosts = [firstPost, secondPost, thirdPost].join('\n')
  // The three joins fold into one line.
  const publicTexts = events
    .filter(({ kind }) => kind !== 'move')
    .flatMap((event) => projectEvent(psiGame, 'players', event, campaign)?.text ?? [])
    .concat('Ada, Bram and Rook are here.')
  expect(publicTexts).toHaveLength(10)
  for (const text of publicTexts) expect(allPosts.split(text), text).toHaveLength(2)
  expect(allPosts).not.toMatch(/zz|bluffing/)

  await app.getButton('Copy the stat block').click()
  await expect.poll(() => readClipboard(app)).toMatch(/Bram.*Speed 4.*Rifle/s)
})

test('initiative, a group check and after-effects wait across a restart', async ({ app }, testInfo) => {
  const powers = [{ name: 'Read machines', talent: 'mechanical' }]
  await app.createCampaign('psi')
  const adaId = await app.addCharacter(
    'Ada',
    { speed: 5, psi: 4, mechanical: 8, health: 4, powers },
    { role: 'pc' },
  )
  await app.addCharacter('Bram', { speed: 4 }, { role: 'pc' })
  const request = { kind: 'use', powerIndex: 0, level: 0 }
  await app.runCommand('psi.requestRoll', { characterId: adaId, request, dice: '15' })
  await app.getButton(/Burn 1/).click()
  await pressDefaultButton(app, 'Done')
  await app.getButton('Adrenalin wears off').click()
  await app.page.screenshot({ path: testInfo.outputPath('after-effects.png') })
  await app.getButton('Wait for the dice of Ada').click()
  await app.runCommand('ruling.set', { key: 'turnOrder', value: 'rolled' })
  await app.runCommand('encounter.start', {})
  await app.enterText('Bram’s initiative', '2')
  await expect(app.getButton('Wait for the die')).toBeVisible()
  await app.page.screenshot({ path: testInfo.outputPath('initiative.png') })
  await app.page.keyboard.press('ControlOrMeta+Shift+Y')
  await pressDefaultButton(app, 'Begin')
  await expectTurn(app, 'Bram')
  await app.page.keyboard.press('ControlOrMeta+K')
  await app.page.keyboard.type('party perception')
  await app.page.keyboard.press('Enter')
  await app.page.getByLabel('Ada’s dice').fill('2')
  await app.page.screenshot({ path: testInfo.outputPath('group.png') })
  await app.getButton('Wait for the dice').click()
  await expect(getLiveLog(app)).toContainText('Ada checks Perception')

  await app.close()
  await app.launch()
  await expect(getAwaitedList(app)).toContainText(
    /Ada’s after-effects.*Ada’s initiative.*Bram’s Perception check/s,
  )
  expect(await copyNextPost(app, 'Post 1')).toMatch(/Awaited.*40% dazed.*6 to 15.*% to succeed/s)
  await closeDialog(app)
  await app.getButton('Answer Ada’s after-effects').click()
  await expect(app.page.getByLabel('Ada’s late dice', { exact: true })).toBeFocused()
  expect((await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()).violations).toEqual([])
  await app.page.screenshot({ path: testInfo.outputPath('answer.png') })
  await typeInto(app, 'Ada’s late dice', '15')
  await app.getButton('Answer Ada’s initiative').click()
  await app.getButton('Roll Ada’s late dice').click()
  await getAwaitedList(app).getByText('Bram’s Perception check').click()
  await app.getButton('Stop waiting').click()
  await expect(getAwaitedList(app)).toBeHidden()
  await pressDefaultButton(app, 'End turn')
  await expectTurn(app, 'Ada')
  expect(await copyNextPost(app, 'Post 2')).toMatch(/Late answers.*dazed.*Ada has initiative/s)
})

test('an esper check waits from the stat block', async ({ app }, testInfo) => {
  await app.createCampaign('esper')
  await app.addCharacter('Rin', { mental: 12 }, { role: 'pc' })
  await app.page.getByTitle('Roll Mental').click()
  await expect(app.getButton('Wait for the dice')).toBeVisible()
  await app.page.screenshot({ path: testInfo.outputPath('check.png') })
  await app.getButton('Wait for the dice').click()
  await app.getButton('Answer Rin’s Mental check').click()
  await typeInto(app, 'Rin’s late dice', '4 5')
  await expect(getLiveLog(app)).toContainText('Rin checks Mental: success.')
})

test('private messages request a secret roll, and tell one player a secret name', async ({ app }) => {
  await app.createCampaign('esper')
  const characterId = await app.addCharacter('Rin', { mental: 12 }, { role: 'pc' })
  await app.addCharacter('Vesna', {}, { publicName: 'the stranger' })
  await app.runCommand('esper.check', { characterId, stat: 'mental', dice: null, isAwaited: true }, true)
  await getAwaitedList(app).getByText('Rin’s Mental check').click()
  await getAwaitedList(app).getByRole('button', { name: 'Copy message' }).click()
  await expect(app.page.getByRole('dialog', { name: 'For Rin only' })).toBeVisible()
  expect(await readClipboard(app)).toMatch(/Rin’s Mental check.*64%/s)
  await closeDialog(app)

  await app.runCommand('log.narratePrivately', { characterId, text: 'You recognise Vesna.' })
  await getLiveLog(app).getByText('You recognise Vesna.').click()
  await expect(getLiveLog(app)).toContainText('Rin reads You recognise the stranger.')
  await app.getButton('Show real names').click()
  await expect(getLiveLog(app)).toContainText('Rin reads a real name')
  await getLiveLog(app).getByRole('button', { name: 'Copy message' }).click()
  await expect(app.page.getByRole('dialog', { name: 'For Rin only' })).toBeVisible()
  expect(await readClipboard(app)).toContain('You recognise Vesna.')
  await closeDialog(app)
  expect(await copyNextPost(app, 'Post 1')).not.toMatch(/Vesna|recognise|Mental/)
})
