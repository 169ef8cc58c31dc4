import { entry } from '../entry.js'

export const aiSdkEntries = {
  AI_TOOL_NOT_EXECUTABLE: entry<{ name: string }>({
    message: ({ name }) =>
      `the AI SDK tool "${name}" has no execute function, so a program cannot call it. Give it one, or pass it to generateText beside the chat's tools.`,
    fix: 'Keep tools that the provider or the client runs out of `fromAiSdkTools`.',
    example: { name: 'web_search' },
  }),
  AI_TOOL_SCHEMA_PENDING: entry<{ name: string }>({
    message: ({ name }) =>
      `the input schema of the AI SDK tool "${name}" is a promise. Await it first: jsonSchema(await schema).`,
    fix: 'Await the JSON Schema before making the tool.',
    example: { name: 'lookup' },
  }),
  AI_TOOL_DENIED: entry<{ name: string; reason: string }>({
    message: ({ name, reason }) => `${name} was denied, and was not called: ${reason}`,
    fix: 'Do the work another way, or change `toolApproval`.',
    example: { name: 'pay', reason: 'over the daily limit' },
  }),
  AI_TOOL_APPROVAL_UNKNOWN: entry<{ name: string; status: string }>({
    message: ({ name, status }) =>
      `toolApproval gives ${status} for "${name}", so it cannot be called. Give 'approved', 'denied', 'user-approval' or 'not-applicable'.`,
    fix: "Use one of the AI SDK's approval statuses.",
    example: { name: 'pay', status: "'deny'" },
  }),
  AI_TOOL_CONTEXT_INVALID: entry<{ name: string; detail: string }>({
    message: ({ name, detail }) =>
      `toolsContext does not fit the contextSchema of "${name}", so it was not called: ${detail}`,
    fix: 'Pass a matching `toolsContext` to `fromAiSdkTools`.',
    example: { name: 'pay', detail: 'account is missing' },
  }),
}
