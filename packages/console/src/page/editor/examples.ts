export const examples = {
  'Count files by type': `// Count the workspace's files by type
import { extname } from 'node:path'

const counts = new Map<string, number>()
for (const path of await tools.list_files()) {
  const type = extname(path) || '(none)'
  counts.set(type, (counts.get(type) ?? 0) + 1)
}
console.info(counts.size, 'types')
return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]).slice(0, 10))
`,
  'Read files side by side': `// Find the longest Markdown files
const paths = (await tools.list_files({ glob: '*.md' })).slice(0, 40)
const texts = await Promise.all(paths.map(path => tools.read_file({ path })))
const sizes = paths.map((path, i) => ({ path, lines: texts[i].split('\\n').length }))
console.table(sizes.sort((a, b) => b.lines - a.lines).slice(0, 5))
`,
  'Meet the sandbox': `// Try to write a file in the workspace
import { rmSync, writeFileSync } from 'node:fs'

// Read Only denies this. Choose Workspace Write and run it again.
writeFileSync('oda-was-here.txt', 'hello', { flag: 'wx' })
rmSync('oda-was-here.txt')
return 'wrote a file and removed it again'
`,
  'Write a package': `// Define a package with a tool and a panel, then call its tool
const host = \`
let total = 0
harness.handle('total', () => total)
return ctx => {
  harness.registerTool(ctx, harness.defineTool({
    name: 'tally',
    description: 'Add to a running total.',
    parameters: { amount: { type: 'number', required: true } },
    output: { schema: { type: 'number' }, render: (args, sum) => [{ type: 'text', text: 'Total: ' + sum }] },
    execute: ({ amount }) => (total += amount),
  }))
}\`
const browser = \`
return ctx => ctx.slots.register({ name: 'panel' }, function Total() {
  const [total, setTotal] = React.useState('…')
  React.useEffect(() => ctx.interval(() => host.call('total').then(setTotal), 500), [])
  return React.createElement('strong', null, 'Total: ' + total)
})\`
if (!('tally' in tools)) {
  const ids = await tools.package_define({ name: 'Tally', purpose: 'Keep a total.', idPrefix: 'tally', code: { host, browser } })
  await tools.package_run({ ...ids, mode: 'run' })
}
return await tools.tally({ amount: 21 })
`,
} as const
