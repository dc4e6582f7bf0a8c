import { Keymap } from '@core/ipc/keymap'
import { DEFAULT_KEYS } from '@core/ipc/shortcuts'
import { expect, test } from 'vitest'
import { findCode, LAYOUTS } from '../support/keyboard-layouts'

const { us, de, fr, dvorak, ru, el } = LAYOUTS

const createPress = (key, code, modifiers = 'ctrl') => ({
  key,
  code,
  ctrlKey: modifiers.includes('ctrl'),
  metaKey: modifiers.includes('meta'),
  altKey: modifiers.includes('alt'),
  shiftKey: modifiers.includes('shift'),
})

test.each(['us', 'de', 'fr', 'dvorak', 'ru', 'el'])('every letter shortcut works on %s', (name) => {
  const layout = LAYOUTS[name]
  const keymap = new Keymap({}, layout, false)
  const letterBindings = Object.entries(DEFAULT_KEYS).filter(([, binding]) => /\+[A-Z]$/.test(binding))
  expect(letterBindings.length).toBeGreaterThan(20)
  for (const [action, binding] of letterBindings) {
    const letter = binding.at(-1)
    const code = findCode(layout, letter.toLowerCase()) ?? `Key${letter}`
    const press = binding.includes('Shift')
      ? createPress(layout[code].toUpperCase(), code, 'ctrl shift')
      : createPress(layout[code], code)
    expect(keymap.findAction(press)).toBe(action)
    expect(keymap.formatLabel(action)).toBe(binding.replace('$mod', 'Ctrl').replaceAll('+', ' '))
  }
})

test.each([
  ['German Y at QWERTY Z', de, createPress('y', 'KeyZ'), undefined],
  ['French redo at QWERTY W', fr, createPress('Z', 'KeyW', 'ctrl shift'), 'redo'],
  ['French ? at QWERTY M, with Ctrl', fr, createPress('?', 'KeyM', 'ctrl shift'), undefined],
  ['French ?', fr, createPress('?', 'KeyM', 'shift'), 'keys'],
  ['French digit row', fr, createPress('é', 'Digit2'), 'screen.roster'],
  ['Dvorak copy', dvorak, createPress('c', 'KeyI'), undefined],
  ['Dvorak cut', dvorak, createPress('x', 'KeyB'), undefined],
  ['Dvorak < at QWERTY W', dvorak, createPress('<', 'KeyW', 'ctrl shift'), undefined],
  ['Russian while the layout map is German', de, createPress('я', 'KeyZ'), 'undo'],
  ['a shifted symbol on a non-Latin layout', el, createPress('΅', 'KeyW', 'ctrl shift'), 'campaign.close'],
  ['Caps Lock', us, createPress('Z', 'KeyZ'), 'undo'],
  ['the keypad’s Enter', us, createPress('Enter', 'NumpadEnter'), 'turn.next'],
  ['the keypad’s digit', us, createPress('2', 'Numpad2'), undefined],
  ['the keypad’s arrow', us, createPress('ArrowDown', 'Numpad2', 'alt'), 'select.next'],
  ['an extra modifier', us, createPress('z', 'KeyZ', 'ctrl alt'), undefined],
  ['a layout map that has not loaded', {}, createPress('z', 'KeyY'), 'undo'],
])('%s', (_name, layout, press, expected) => {
  expect(new Keymap({}, layout, false).findAction(press)).toBe(expected)
})

test.each([
  [us, '$mod+KeyY', 'Ctrl Y', 'CmdOrCtrl+Y'],
  [de, '$mod+KeyZ', 'Ctrl Y', 'CmdOrCtrl+Y'],
  [de, '$mod+Semicolon', 'Ctrl ö', undefined],
  [fr, '$mod+Semicolon', 'Ctrl M', 'CmdOrCtrl+M'],
  [fr, '$mod+KeyM', 'Ctrl ,', 'CmdOrCtrl+,'],
  [dvorak, '$mod+KeyA', 'Ctrl A', 'CmdOrCtrl+A'],
  [ru, '$mod+KeyY', 'Ctrl Y', 'CmdOrCtrl+Y'],
])('a binding stored by position keeps its key, and is labelled by the layout: %#', (...row) => {
  const [layout, binding, label, accelerator] = row
  const keymap = new Keymap({ 'turn.next': binding }, layout, false)
  const code = binding.split('+').at(-1)
  expect(keymap.findAction(createPress(layout[code], code))).toBe('turn.next')
  expect(keymap.formatLabel('turn.next')).toBe(label)
  expect(keymap.formatAccelerator('turn.next')).toBe(accelerator)
  expect(keymap.findAction(createPress('Enter', 'Enter'))).toBeUndefined()
})

test('an override takes its keys from a default, which then has no label', () => {
  const keymap = new Keymap({ 'turn.next': '$mod+KeyY', palette: '' }, de, false)
  expect(keymap.findAction(createPress('z', 'KeyY'))).toBe('turn.next')
  expect(keymap.findAction(createPress('k', 'KeyK'))).toBeUndefined()
  expect(['undo', 'palette', 'redo'].map((id) => keymap.formatLabel(id))).toEqual(['', '', 'Ctrl Shift Z'])
})

test.each([false, true])('a recorded binding matches the press that recorded it (isMac: %s)', (isMac) => {
  for (const layout of Object.values(LAYOUTS))
    for (const [code, key] of Object.entries(layout))
      for (const modifiers of ['ctrl', 'meta', 'alt', 'ctrl alt shift']) {
        const press = createPress(key, code, modifiers)
        const binding = new Keymap({}, layout, isMac).createBinding(press)
        expect(new Keymap({ custom: binding }, layout, isMac).findAction(press)).toBe('custom')
      }
})

test('on a Mac, $mod is Cmd, and Option does not hide the letter', () => {
  const keymap = new Keymap({}, de, true)
  expect(keymap.findAction(createPress('z', 'KeyY', 'meta'))).toBe('undo')
  expect(keymap.findAction(createPress('z', 'KeyY', 'ctrl'))).toBeUndefined()
  expect(keymap.createBinding(createPress('Ω', 'KeyY', 'alt'))).toBe('Alt+Z')
  expect(keymap.formatLabel('undo')).toBe('⌘ Z')
})
