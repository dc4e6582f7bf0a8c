// The letter rows of real layouts, as `navigator.keyboard.getLayoutMap()` reports them.
const CODES = [
  ...[...'QWERTYUIOP'].map((letter) => `Key${letter}`),
  ...[...'ASDFGHJKL'].map((letter) => `Key${letter}`),
  'Semicolon',
  ...[...'ZXCVBNM'].map((letter) => `Key${letter}`),
  'Comma',
  'Period',
  'Slash',
  'Digit2',
]

const createLayout = (characters: string) =>
  Object.fromEntries([...characters].map((character, index) => [CODES[index], character]))

export const LAYOUTS = {
  us: createLayout('qwertyuiopasdfghjkl;zxcvbnm,./2'),
  de: createLayout('qwertzuiopasdfghjklöyxcvbnm,.-2'),
  fr: createLayout('azertyuiopqsdfghjklmwxcvbn,;:!é'),
  dvorak: createLayout("',.pyfgcrlaoeuidhtns;qjkxbmwvz2"),
  ru: createLayout('йцукенгшщзфывапролджячсмитьбю.2'),
  el: createLayout(';ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./2'),
}

export const findCode = (layout, character: string) =>
  Object.keys(layout).find((code) => layout[code] === character)
