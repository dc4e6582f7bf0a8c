import fs from 'node:fs'
import { join } from 'node:path'
import { createConditionKind } from '@core/queries/durations'
import { type AppDriver, projectRoot } from './app-driver'
import { expectTurn, getLiveLog, getTurnPane, pressDefaultButton, saveAttack, typeInto } from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

/** Every secret text contains `zz`, and no public number equals the villain's 73 or 7331. */
const MARKERS = /zz\w*|(?<![\w.:-])(73|7331)(?![\w.])/gi
const VILLAIN_NAME = 'zzVesper'

const LETTER_NOTE = `---
author: zzproperty
---
Meet me at pier nine. %% zzcomment %%

> [!secret] zzcallouttitle
> zzcallout
`

const GAMES = {
  esper: {
    playerSheet: {
      mental: 9,
      coordination: 12,
      level: 2,
      skills: [{ name: 'Perception', bonus: 3, stat: 'mental' }],
    },
    villainSheet: { social: 73, maxHp: 7331, coordination: 1, level: 0, power: 'zzpower' },
    async playRound(app: AppDriver) {
      await typeInto(app, 'Ada’s power dice', '1 2')
      await expect(getTurnPane(app)).toContainText('Backlash')
      await pressDefaultButton(app, 'End turn')
      await typeInto(app, 'Bo’s power dice', '7 8')
      await expect(getTurnPane(app).getByText('Pool 15', { exact: true })).toBeVisible()
      await app.page.keyboard.press('1')
      await pressDefaultButton(app, /^Attack/)
      await typeInto(app, 'Bo’s accuracy dice', '2 2')
    },
    restText: 'Ada: 50 HP (+3)',
  },
  psi: {
    playerSheet: {
      psi: 4,
      speed: 5,
      skills: [
        { name: 'Perception', score: 12, attribute: 'will' },
        { name: 'Pistol', score: 14, attribute: 'deftness' },
      ],
      powers: [{ name: 'Read machines', talent: 'mechanical' }],
      weapons: [{ name: 'Revolver', skill: 'Pistol', damage: '6', addsEffectDie: false }],
    },
    villainSheet: { lightWound: 73, psi: 5, speed: 1, powers: [{ name: 'zzpower', talent: 'natural' }] },
    async playRound(app: AppDriver) {
      await getTurnPane(app)
        .getByRole('button', { name: /Read machines/ })
        .click()
      await typeInto(app, 'Ada’s focus die', '9')
      await app.page
        .getByRole('group', { name: 'Burn assistant' })
        .getByRole('button', { name: /Burn 1/ })
        .click()
      await app.page.keyboard.press('ControlOrMeta+Enter')
      await expectTurn(app, 'Bo')
      await app.page.keyboard.press('1')
      await app.enterText('Bo’s skill die', '4')
    },
    restText: 'Ada rests, and has full Psi again.',
  },
}

/** Prepares a night of three plans, with a marker in every text that is the GM's alone. */
async function prepareNight(app: AppDriver, game) {
  await app.createCampaign(game)
  const { directory } = (await app.invoke('app.getLaunchState')).opened
  await app.invoke('notes.create', { directoryPath: '', name: 'Letter', text: LETTER_NOTE })
  await app.invoke('notes.create', { directoryPath: '', name: 'zzdossier', text: 'zzdossiertext' })
  await app.mockOpenDialog(join(projectRoot, 'build/icon.png'))
  const { playerSheet, villainSheet } = GAMES[game]
  const privateProfile = { faction: 'zzfaction', tags: ['zztag'], notes: 'zznotes', secretNotes: 'zzsecret' }
  for (const name of ['Ada', 'Bo']) {
    const characterId = await app.addCharacter(name, playerSheet, {
      role: 'pc',
      secretNotes: 'zzplayersecret',
    })
    await app.runCommand('condition.add', {
      characterIds: [characterId],
      kind: createConditionKind('zzcurse'),
      secret: true,
    })
    if (game === 'esper') await saveAttack(app, characterId, { name: 'Gust', damage: 6 })
  }
  const witnessId = await app.addCharacter('Harbourmaster', {}, privateProfile)
  const lurkerId = await app.addCharacter('zzlurker', {}, privateProfile)
  const villainId = await app.addCharacter(VILLAIN_NAME, villainSheet, {
    ...privateProfile,
    publicName: 'the masked woman',
    portrait: await app.invoke('image.choose'),
  })

  const [gameNightId] = await app.runCommand('night.save', {
    name: 'zznight',
    notes: 'zznightnotes [[zzdossier]]',
  })
  async function createPlan(fields, memberIds) {
    const [planId] = await app.runCommand('plan.create', { gameNightId, ...fields })
    for (const characterId of memberIds) {
      const [memberId] = await app.runCommand('plan.add', { planId, characterId })
      if (characterId === lurkerId)
        await app.runCommand('plan.editMember', { planId, memberId, reserve: true })
    }
    return planId
  }
  await createPlan({ name: 'zzinterview', notes: 'zzclue: the [[Letter]]', hasTurnOrder: false }, [witnessId])
  const chaseId = await createPlan({ name: 'zzchase', publicTitle: 'Rooftops', hasTurnOrder: false }, [
    villainId,
  ])
  const clockFields = { kind: 'clock', scope: 'scene', goal: 4 }
  await app.runCommand('plan.setClocks', {
    planId: chaseId,
    clocks: [
      { ...clockFields, id: 'pursuit', name: 'zzpursuit', publicLabel: 'Closing in', isPublic: true },
      { ...clockFields, id: 'trap', name: 'zztrap', publicLabel: 'zztraplabel', isPublic: false },
    ],
  })
  await createPlan({ name: 'zzshowdown', notes: 'zztactics' }, [villainId, lurkerId])
  await app.runCommand('night.save', { name: 'zznextnight' })
  return directory
}

async function runPaletteInput(app: AppDriver, text: string) {
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.enterText('Search or command', text)
}

async function startNextPlan(app: AppDriver, planName: string) {
  await runPaletteInput(app, 'End the scene')
  await pressDefaultButton(app, `Next: ${planName}`)
}

for (const game of ['esper', 'psi'])
  test(`a whole ${game} night runs from its notes on the board, and players learn no secret`, async ({
    app,
  }) => {
    test.slow()
    const { page } = app
    const directory = await prepareNight(app, game)
    const referencePane = page.getByRole('region', { name: 'Reference' })
    const playerWindow = await openPlayerWindow(app)
    const playerScreen = playerWindow.getByRole('main')
    // Records every view that the window is sent, including the parts that it does not draw.
    await playerWindow.evaluate(() => {
      window.receivedViews = []
      backlashPlayers.subscribe((json) => receivedViews.push(json))
    })
    await page.bringToFront()
    // Leaving the board would disconnect this element.
    const boardElement = await referencePane.elementHandle()

    await test.step('an investigation with a handout and a group check', async () => {
      await app.getButton('Begin night').click()
      await expect(app.getButton('Begin zznight')).toBeFocused()
      await page.keyboard.press('Enter')
      await expect(referencePane).toContainText('zznightnotes')
      await pressDefaultButton(app, 'Next: zzinterview')
      await app.getButton('Add narration').click()
      await app.getField('Narration').fill('Fog lies on the harbour.')
      await app.getButton('Add it').click()
      await expect(playerScreen).toContainText('Fog lies on the harbour.')
      await app.enterText('A note or a roll', 'zzgmnote')
      await expect(getLiveLog(app)).toContainText('zzgmnote')
      await page.keyboard.press('ControlOrMeta+d')

      await runPaletteInput(app, 'party perception')
      await typeInto(app, 'Ada’s dice', '5')
      await typeInto(app, 'Bo’s dice', '18')
      await expect(playerScreen).toContainText('Perception check: Ada succeeds; Bo fails.')
      await page.keyboard.press('ControlOrMeta+d')

      await referencePane.locator('.note-link', { hasText: 'Letter' }).click()
      await expect(referencePane).toContainText('zzcallout')
      await referencePane.getByRole('button', { name: /^Show/ }).click()
      await expect(playerScreen).toContainText('Meet me at pier nine.')
    })

    await test.step('a chase on a clock', async () => {
      await startNextPlan(app, 'zzchase')
      await expect(playerScreen).toContainText('Closing in')
      await runPaletteInput(app, 'zztrap +4')
      await runPaletteInput(app, 'zzpursuit +3')
      await expect(playerScreen).toContainText('3 of 4')
      await page.getByRole('spinbutton', { name: 'zzpursuit' }).click()
      await expect(getLiveLog(app)).toContainText('zzpursuit advances to 4 of 4, and is full.')
    })

    await test.step('a fight with a masked villain', async () => {
      await startNextPlan(app, 'zzshowdown')
      if (game === 'esper') {
        await app.enterText('Ada’s initiative', '9')
        await typeInto(app, 'Bo’s initiative', '8')
      }
      await pressDefaultButton(app, 'Begin')
      await expectTurn(app, 'Ada')
      await GAMES[game].playRound(app)
      await expect(getLiveLog(app)).toContainText(new RegExp(`Bo (hits|attacks) ${VILLAIN_NAME}`))
      await expect(playerScreen).toContainText(/Bo (hits|attacks) the masked woman/)
      await page.keyboard.press('ControlOrMeta+d')
      await pressDefaultButton(app, 'End turn')
      await expectTurn(app, VILLAIN_NAME)
      await page.keyboard.press('Alt+1')
      await expect(referencePane).toContainText('zzsecret')
    })

    const recap = page.getByRole('document', { name: 'Recap' })
    await test.step('the end of the night, and Previously', async () => {
      await app.getButton('End night').click()
      await app.getField('Points each').fill('3')
      await app.getField('Days passed').fill('2')
      await app.getField('Story date before').fill('2031-05-06')
      await app.getButton('End it').click()
      await app.getField('zzcurse (secret)').first().check()
      await expect(page.getByRole('region', { name: 'What will change' })).toContainText(GAMES[game].restText)
      await app.getButton(/^End the night/).click()
      await expect(recap).toContainText(
        /Fog lies on the harbour.*★ Perception check.*Shown: “Meet me at pier nine\.”.*Rooftops.*Closing in advances to 4 of 4.*★ Bo \w+ the masked woman.*each earn 3 points.*8 May 2031/s,
      )
      await app.getButton('Done').click()
      await expect(getLiveLog(app)).toContainText('Ada is no longer zzcurse.')

      await app.getButton('Begin night').click()
      await app.getButton('Begin zznextnight').click()
      await expect(recap).toBeVisible()
      await expect(app.getButton('Show to players')).toBeFocused()
      await page.keyboard.press('Enter')
      await expect(playerScreen).toContainText(/Previously.*Fog lies on the harbour/s)
    })

    expect(await boardElement.evaluate(({ isConnected }) => isConnected)).toBe(true)
    const receivedViews = await playerWindow.evaluate(() => receivedViews)
    expect(receivedViews.join()).toContain('the masked woman')
    const playerOutputs = [
      ...receivedViews,
      fs.readFileSync(join(directory, 'notes/Recaps/Game night 1.md'), 'utf8'),
    ]
    expect([...new Set(playerOutputs.join('\n').match(MARKERS))]).toEqual([])
  })
