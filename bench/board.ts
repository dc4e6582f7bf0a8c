// Latency of board actions, each triggered by real keyboard or mouse input.
import { measureLatency, repeatMeasurement } from './timing'

const TURN_SELECTOR = '[aria-label="Turn"]'

export function createBoardBenchmarks(app) {
  const { page } = app
  const createKeyPress = (keys) => () => page.keyboard.press(keys)
  const advanceTurn = () =>
    measureLatency(
      page,
      { containerSelector: TURN_SELECTOR, selector: 'h2' },
      createKeyPress('Control+Enter'),
    )
  const rollPower = () =>
    measureLatency(
      page,
      { containerSelector: TURN_SELECTOR, selector: '[aria-label="Power dice"]' },
      createKeyPress('Enter'),
    )
  const selectedRow = { selector: '#order [aria-selected="true"]' }

  async function applyDamage() {
    await page.keyboard.type('-1')
    return measureLatency(page, selectedRow, createKeyPress('Enter'))
  }

  return {
    measureNextTurn: () => repeatMeasurement(advanceTurn),
    measureDamage: () => repeatMeasurement(applyDamage),
    measureUndo: () =>
      repeatMeasurement(
        async () => (await applyDamage(), measureLatency(page, selectedRow, createKeyPress('Control+z'))),
      ),
    measurePowerRoll: () => repeatMeasurement(async () => (await advanceTurn(), rollPower())),
    measurePsiRoll: () =>
      repeatMeasurement(async () => {
        await advanceTurn()
        await page.keyboard.press('1')
        const time = await measureLatency(
          page,
          { containerSelector: TURN_SELECTOR, selector: '[aria-label^="Roll of"]', waitsForElement: true },
          createKeyPress('Enter'),
        )
        // Declines the burn prompt, which appears after a failed focus roll.
        if (await page.locator('[data-key="0"]').count()) await page.keyboard.press('0')
        return time
      }),
    /** Times the Enter that rolls a check for the party. */
    measureGroupCheck: () =>
      repeatMeasurement(async () => {
        await page.keyboard.type('party perception\n')
        const dialog = page.getByRole('dialog', { name: /check/i })
        const diceFields = dialog.getByRole('textbox', { name: /dice$/ })
        await diceFields.first().waitFor()
        for (const field of await diceFields.all()) await field.fill('11')
        const time = await measureLatency(page, { selector: '[role="log"]' }, createKeyPress('Enter'))
        await dialog.waitFor({ state: 'hidden' })
        return time
      }),
    async measureTokenDrag() {
      await app.runCommand('map.set', { isEnabled: true })
      await page.keyboard.press('Alt+3')
      const token = page.locator('[data-token]').last()
      await token.hover()
      const { x, y } = await token.boundingBox()
      const selector = `[data-token="${await token.getAttribute('data-token')}"]`
      await page.mouse.down()
      const times = await repeatMeasurement((step) =>
        measureLatency(page, { startEvent: 'pointermove', selector, attribute: 'transform' }, () =>
          page.mouse.move(x - 20 - step * 3, y + (step % 2) * 9),
        ),
      )
      await page.mouse.up()
      await app.runCommand('map.set', { isEnabled: false })
      await page.keyboard.press('Alt+1')
      return times
    },
    measureAttack: () =>
      repeatMeasurement(async () => {
        await advanceTurn()
        await app.runCommand('esper.setPool', { pool: 20 })
        await page.keyboard.type('11')
        return measureLatency(
          page,
          { containerSelector: TURN_SELECTOR, selector: '.outcome-chip', waitsForElement: true },
          createKeyPress('Enter'),
        )
      }),
  }
}
