import { SHOWN_CHARACTERS, shortened } from '../rendering.js'

/** What a command printed, as the agent reads it. */
export function outputText(output: { stdout: string; stderr: string }): string {
  const shown = (text: string): string => shortened(text, SHOWN_CHARACTERS / 2).replace(/\n$/, '')
  const [stdout, stderr] = [shown(output.stdout), shown(output.stderr)]
  return [stdout, stderr && `[stderr]\n${stderr}`].filter(Boolean).join('\n')
}
