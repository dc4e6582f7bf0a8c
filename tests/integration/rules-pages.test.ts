import { formatRuling } from '@core/queries/rulings'
import { gameDefinitions } from '@core/runtime/game-registry'
import { expect, test } from 'vitest'

function renderRulesPage({ name, sourceNote, reference, rulingSpecs, defaultRulings }) {
  const formatRulingLine = (key) =>
    `  - ⚙ ${rulingSpecs[key].label}: ${formatRuling(rulingSpecs[key], defaultRulings[key])}`
  const topics = reference.flatMap(({ title, rules }) => [
    `## ${title}`,
    rules
      .flatMap(({ source, text, rulings = [] }) => [
        `- **${source}** · ${text}`,
        ...rulings.map(formatRulingLine),
      ])
      .join('\n'),
  ])
  const legend = [
    'These are the rules as Backlash runs them, and as its Rules screen shows them. Each has a standing:',
    '**game** where the game’s text says so, **reading** where it leaves room, and **house** where it is silent.',
    '⚙ marks a table ruling, with its default. A changed ruling is logged and applies from then on.',
    ...(sourceNote ? ['', sourceNote] : []),
  ]
  return `${[`# ${name}: rules`, legend.join('\n'), ...topics].join('\n\n')}\n`
}

// After a change to a game's reference, `npx vitest run -u` writes its page again.
test.each(Object.values(gameDefinitions))('the manual’s page for $id is what the Rules screen says', (game) =>
  expect(renderRulesPage(game)).toMatchFileSnapshot(`../../docs/${game.id}-rules.md`),
)

test.each(Object.values(gameDefinitions))(
  'every table ruling of $id stands beside one rule',
  ({ reference, rulingSpecs }) => {
    const referencedKeys = reference.flatMap(({ rules }) => rules.flatMap(({ rulings = [] }) => rulings))
    expect(referencedKeys.toSorted()).toEqual(Object.keys(rulingSpecs).sort())
  },
)
