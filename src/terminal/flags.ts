// Splits a command line into its flags and its other words, and refuses a flag that is amiss.
import { parseArgs } from 'node:util'
import { type Input, INPUT_NAMES, type InputName, INPUTS } from '../inputs/table.ts'
import { Refusal } from '../runtime/errors.ts'
import { nearest } from '../runtime/nearest.ts'
import { OWN_FLAGS, type OwnFlag, SHORT_FLAGS } from './commands.ts'

export interface CommandLine {
  flags: Partial<Record<InputName | keyof typeof OWN_FLAGS, string>>
  words: string[]
}

export const INPUT_FLAGS = INPUT_NAMES.filter((name) => !INPUTS[name].withoutJob)

const OWN = new Map<string, OwnFlag>(Object.entries(OWN_FLAGS))
const NAMES = [...INPUT_FLAGS, ...OWN.keys()]
const ALWAYS_DONE = ['install', 'wait', 'i']
const VALUE_OF_SWITCH = /^(true|false|yes|no|on|off|0|1)$/i

const inputOf = (name: string): Input | undefined => INPUTS[name as InputName]
const isSwitch = (name: string): boolean =>
  OWN.has(name) ? !OWN.get(name)?.value : inputOf(name)?.form === 'switch'

const OPTIONS = Object.fromEntries(
  NAMES.map((name) => {
    const type = isSwitch(name) ? 'boolean' : 'string'
    return [name, { type, ...(SHORT_FLAGS[name] && { short: SHORT_FLAGS[name] }) } as const]
  }),
)

function adviceOnUnknown(name: string): string {
  if (ALWAYS_DONE.includes(name)) return 'Leave it out: a deploy always does that.'
  const meant = name.length > 1 && nearest(name, NAMES)
  return meant ? `Did you mean --${meant}?` : "See --help. Helm's own flags go in --helm-args."
}

interface Flag {
  name: string
  rawName: string
  value: string | undefined
  inlineValue: boolean | undefined
}

function problemWith({ name, rawName, value, inlineValue }: Flag): string | undefined {
  const instead = inputOf(name)?.withoutJob
  if (instead) return `${rawName} works only in the GitHub Action. ${instead}.`
  if (!NAMES.includes(name)) return `There is no flag ${rawName}. ${adviceOnUnknown(name)}`
  const isNextFlag = !inlineValue && name !== 'helm-args' && /^(--\w|-[a-z]$)/i.test(value ?? '')
  const lacksValue = !isSwitch(name) && (value === undefined || isNextFlag)
  return lacksValue ? `${rawName} needs a value.` : undefined
}

export function parseFlags(args: string[]): CommandLine {
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true })
  const flags: Record<string, string> = {}
  const words: string[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.kind === 'option') {
      const { name, rawName, value = 'true' } = token
      const problem = problemWith(token)
      if (problem) throw new Refusal(problem)
      const form = isSwitch(name) ? 'switch' : inputOf(name)?.form
      if (name in flags && !form) throw new Refusal(`${rawName} is given twice. Keep one.`)
      flags[name] = form === 'list' && name in flags ? `${flags[name]}\n${value}` : value
    }
    if (token.kind !== 'positional') continue
    const before = tokens[index - 1]
    const open = before?.kind === 'option' && before.value === undefined ? before.name : ''
    if (open === 'version' || (open && VALUE_OF_SWITCH.test(token.value))) flags[open] = token.value
    else if (inputOf(open)?.takesNames && words.length > 0) {
      throw new Refusal(
        `It is not clear whether ${token.value} belongs to --${open}. Write --${open}=${token.value}, or --${open}=true.`,
      )
    } else words.push(token.value)
  }
  return { flags, words }
}
