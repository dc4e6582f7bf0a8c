/** Each game, in each theme, in the smallest window and a large one. */
export const SETTINGS = ['esper', 'psi'].flatMap((game) =>
  ['dark', 'light'].flatMap((theme) => [
    { game, theme, width: 1024, height: 560 },
    { game, theme, width: 1920, height: 1080 },
  ]),
)

const EDGE_CASE_NAMES = [
  'Wolfeschlegelsteinhausenbergerdorff the Elder, Keeper of the Ninth Pier',
  '白井 黒子',
  'ليلى عبد الرحمن',
]

async function visitScreens(app, campaignState, visit) {
  const tabs = app.page.getByRole('navigation', { name: 'Screens' }).locator('.tab')
  for (const screen of await tabs.allInnerTexts()) {
    await app.navigateTo(screen)
    await visit(`${campaignState} ${screen}`)
    if (screen !== 'Powers') continue
    for (const tabName of ['Price book', 'Power tables', 'Builder']) {
      await app.page.getByRole('group', { name: 'Part' }).getByRole('button', { name: tabName }).click()
      if (tabName !== 'Builder') await visit(`${campaignState} ${tabName}`)
    }
  }
  await app.navigateTo('Board')
}

/** Shows every screen of a game, empty and then full, and calls `visit` with the name of each. */
export async function visitAllScreens(app, { game, theme, width, height }, visit) {
  await app.invoke('settings.update', { theme })
  await app.resize(width, height)
  await visit('first screen')
  await app.createCampaign(game)
  await visitScreens(app, 'empty', visit)
  await app.invoke('campaign.createSample', { game })
  await app.runCommand('map.set', { isEnabled: true })
  for (const name of EDGE_CASE_NAMES)
    await app.runCommand('combatant.join', { characterId: await app.addCharacter(name) })
  await visitScreens(app, 'full', visit)
}
