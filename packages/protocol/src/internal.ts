export type { ChatInside, ListedTool, LiveRun, ProgramTool } from './chat-inside.js'
export { providerNames } from './provider-names.js'
