import { crc32 } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeChecksum, decodeProposalCode, encodeProposalCode, listProposalCodes } from './proposal-code'

const PAYLOAD = ['rin', '凛 “Rin” 🌪️', [['Dust devil', 'Whirls <sand> into_their_eyes']]]
const CODE = encodeProposalCode(PAYLOAD)
const decodeText = (text) => listProposalCodes(text).map(decodeProposalCode)
const wrapText = (text, width, separator) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(separator)

test('computeChecksum equals zlib’s CRC-32', async () => {
  await fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme' }),
      (text) => parseInt(computeChecksum(text), 16) === crc32(text),
    ),
    { seed: 1 },
  )
})

test.each(['\n', '\r\n> ', '\n> > ', '\n&gt; ', '\n| ', ' ', '\u200b', '\u00ad', '-\n'])(
  'a code is read when it is wrapped at any width with %j',
  (separator) => {
    for (let width = 1; width < 90; width++)
      expect(decodeText(`Rin, 19:02\n\`\`\`${wrapText(CODE, width, separator)}\`\`\` 2 = ok?`)).toEqual([
        PAYLOAD,
      ])
  },
)

test('each distinct code in a transcript is read once', () => {
  expect(decodeText(`${CODE}\n> ${CODE}\nAnn: ${encodeProposalCode([2])}`)).toEqual([PAYLOAD, [2]])
})

test('a code that lacks its start or its end is reported as truncated', () => {
  for (let length = 'BKLP1='.length; length < CODE.length; length++)
    expect(() => decodeText(CODE.slice(0, length))).toThrow('cut off')
  expect(() => decodeText(CODE.slice(20))).toThrow('start of this proposal is missing')
})

test('replacing or deleting any character of the payload or checksum is detected', () => {
  for (let index = 'BKLP1='.length; index < CODE.lastIndexOf('='); index++)
    for (const replacement of ['', CODE[index] === 'a' ? 'b' : 'a'])
      expect(() => decodeText(CODE.slice(0, index) + replacement + CODE.slice(index + 1))).toThrow('altered')
})

test('another version is reported, and prose has no code', () => {
  expect(() => decodeText(CODE.replace('BKLP1', 'BKLP2'))).toThrow('another version')
  expect(listProposalCodes('BACKLASH 1 = 12 damage')).toEqual([])
})
