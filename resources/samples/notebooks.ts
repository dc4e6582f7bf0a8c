/** The esper sample's notes, keyed by path in the notebook. */
export const esperNotebook: Record<string, string> = {
  'Start here.md': `---
tags: [arc]
---
# The Pier Nine job

Something in the cold store on [[Pier Nine]] is drawing enough power to dim the tram line. The party has been paid to find out what.

> [!tip] This is a notebook
> Point at a link to see its card, and click dice such as 2d10 to roll them. **Edit** shows the Markdown.

## Clues

- [x] The substation hums a half tone flat ([[Noor Halvani]] hears it)
- [ ] [[The shipping note]], in the foreman's coat
- [ ] Ask around, and roll on [[Dock rumours]]

## If she gets away

![[Ambush on the night ferry]]
`,
  'Places/Pier Nine.md': `---
aliases: [the cold store]
tags: [place]
---
A brick shed on iron legs, with frost on the ==outside== of its doors. At any hour, 1d4+1 [[Dockhand|dockhands]] are stacking empty crates to look busy.

The freezer's alarm is a small device: [[Short circuit]] would silence it.

> [!secret] What is in the crate
> Her brother, asleep in the ice. He has about two days left.

## Who runs it

![[Vesna Korr]]
`,
  'Handouts/The shipping note.md': `---
tags: [handout]
---
> **Consignment 9-114**
>
> One crate, 80 kg. Keep below −20 °C at all times. Do not stack. Do not knock.
>
> Sails on the night ferry, at low tide. Signed for by *V. K.*

%%The weight is the clue: it is a person's.%%
`,
  'Tables/Dock rumours.md': `---
tags: [table]
---
| d6  | What they say |
| --- | --- |
| 1–2 | The trams have stalled at [[Pier Nine]] three nights running. |
| 3   | [[Vesna Korr]] has stopped buying fish, but still buys ice. |
| 4–5 | [[Pip the Lookout]] owes money at the noodle stall. |
| 6   | Nothing, but someone is listening: [[Eavesdroppers]] |
`,
  'Tables/Eavesdroppers.md': `---
tags: [table]
---
| d4  | Who |
| --- | --- |
| 1–2 | a [[Dockhand]] on a long break |
| 3   | a meter reader, with no meter |
| 4   | a child who sells what she hears |
`,
}

/** The psi sample's notes, keyed by path in the notebook. */
export const psiNotebook: Record<string, string> = {
  'Start here.md': `---
tags: [arc]
---
# The lock at Harrow Weir

The barge is stuck in the lock at [[Harrow Weir]], and the river is rising. The gate did not jam by itself.

> [!tip] This is a notebook
> Point at a link to see its card, and click dice such as 1d20 to roll them. **Edit** shows the Markdown.

## Clues

- [x] The sluice gear was oiled last week ([[Odile Marsh]] can tell)
- [ ] [[The toll ledger]], on a nail in the lock house
- [ ] For each hour that passes, roll on [[River traffic]]

## At dusk

![[The buyer’s launch]]
`,
  'Places/Harrow Weir.md': `---
aliases: [the lock]
tags: [place]
---
Two oak gates, a lock house and a chain across the towpath. The water climbs ==a hand's width an hour==. Each shift has 1d3+1 [[Weir guard|guards]].

> [!secret] Why the gate is jammed
> A steel wedge sits in the third tooth of the gear. The tollmaster has its twin in his pocket.

## Who keeps it

![[Tollmaster Quill]]
`,
  'Handouts/The toll ledger.md': `---
tags: [handout]
---
| Day | Vessel | Toll | Remark |
| --- | --- | --- | --- |
| Monday | coal lighter | 4 | passed |
| Tuesday | eel boat | 1 | passed |
| Wednesday | barge, southbound | none | *hold until called for* |

%%Wednesday's line is in Tuesday's ink.%%
`,
  'Tables/River traffic.md': `---
tags: [table]
---
| d6  | What comes down the river |
| --- | --- |
| 1–3 | Driftwood, and more water. |
| 4   | An eel boat, whose skipper distrusts [[Tollmaster Quill]]. |
| 5   | A [[Weir guard]] in a skiff, counting the barge's crew. |
| 6   | A lamp upstream, flashing twice. |
`,
}
