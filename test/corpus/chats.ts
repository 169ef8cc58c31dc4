import { ChatRun } from '../../packages/chat/src/chat-run.js'
import { keep } from './keep.js'

const emit = Reflect.get(ChatRun.prototype, 'emit')
const starts = new WeakMap()

ChatRun.prototype.emit = function (event) {
  const { index, expected } = this.parts.tools
  if (event.type === 'run-started')
    starts.set(this, { program: event.program, index, changing: expected.namespaces })
  if (event.type === 'run-ended' && !event.outcome.failure) {
    const { program, index: before, changing } = starts.get(this)
    // Schemas are most of the bytes, and matter only for the tools that the program may name.
    const described = ({ path, plainPath, hasRaw }) => ({ path, plainPath, hasRaw })
    const withSchemas = tool =>
      [tool.path.at(-1), tool.plainPath.at(-1)].some(name => program.includes(name))
        ? { ...described(tool), inputSchema: tool.inputSchema, outputSchema: tool.outputSchema }
        : described(tool)
    keep({ program, tools: before.usable.map(withSchemas), denied: before.denied.map(described), changing })
  }
  emit.call(this, event)
}
