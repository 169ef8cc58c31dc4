import type { Question } from '@oda/protocol'
import { join } from 'shlex'

interface Ways {
  allowCommand(toolName: string): string
  readonly waitElsewhere: boolean
}

export const plainAllowCommand = (toolName: string): string =>
  join(['oda', 'allow', ...(toolName.startsWith('-') ? ['--'] : []), toolName])

/** What the person can do so that the agent's next try goes ahead. It ends a sentence that starts "To allow it,". */
export function howToAllow(question: Question, ways: Ways): string {
  const inConsole = ways.waitElsewhere ? 'answer in the console' : 'start Oda with --console and answer there'
  const byRestart = (line: string): string =>
    `have the user add ${line} to Oda's config file and restart Oda${ways.waitElsewhere ? '' : `, or ${inConsole}`}`
  const rule = (name: string): string => `"policy": { ${JSON.stringify(name)}: "allow" }`
  if (question.kind === 'wider-access') return byRestart(`"mode": "${question.access}"`)
  if (question.kind === 'package' || question.toolName === 'package_run')
    return byRestart(rule('package_run'))
  const { toolName } = question
  if (toolName.includes('*'))
    return `have the user ${inConsole}, since a rule with * in it would allow other tools too`
  return `have the user run \`${ways.allowCommand(toolName)}\` in a terminal, which adds ${rule(toolName)} to Oda's config file and needs no restart`
}
