// Runs files of cases through the rules that the app calls: npm run conformance -- FILE [FILE…]
import fs from 'node:fs'
import { findDifference } from '../tests/conformance/run'

const files = process.argv.slice(2)
let [passedCount, failedCount] = [0, 0]

function reportFailure(message: string) {
  console.log(message)
  failedCount++
}

function readCases(file: string) {
  try {
    const cases = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)))
    if (Array.isArray(cases) && cases.length > 0) return cases
    reportFailure(`${file}: it must hold a list of cases.`)
  } catch (error) {
    reportFailure(`${file}: ${(error as Error).message}`)
  }
  return []
}

if (files.length === 0) reportFailure('Usage: npm run conformance -- FILE [FILE…]')
for (const testCase of files.flatMap(readCases)) {
  const difference = findDifference(testCase)
  if (difference) reportFailure(`${testCase?.rule} “${testCase?.name}”: ${difference}`)
  else passedCount++
}
console.log(`${passedCount} passed, ${failedCount} failed`)
process.exitCode = failedCount ? 1 : 0
