import { areas } from '../../packages/error-catalog/src/entries.js'
import type { Entry } from '../../packages/error-catalog/src/entry.js'

const INTRODUCTION = `# Errors

<!-- Generated from packages/error-catalog by \`pnpm run docs\`. -->

Every refusal has a stable code, a message and a fix. Branch on the code: a
[replaced catalog](../packages/error-catalog/README.md) may reword the rest. The messages here are filled in with
sample facts.`

/** The text of docs/errors.md. */
export function errorsPage(): string {
  const sections = Object.entries(areas).map(([title, area]) => {
    const rows = Object.entries(area as Record<string, Entry<unknown>>).map(
      ([code, { message, example, fix }]) => `| \`${code}\` | ${cell(message(example))} | ${cell(fix)} |`,
    )
    return [`## ${title}`, '', '| Code | Example message | Fix |', '|---|---|---|', ...rows].join('\n')
  })
  return `${[INTRODUCTION, ...sections].join('\n\n')}\n`
}

/** Text that Markdown shows as it is, inside one table cell. */
function cell(text: string): string {
  return text.replace(/[\\`*[\]<>|&~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&').replaceAll('\n', '<br>')
}
