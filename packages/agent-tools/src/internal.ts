export { type AgentToolLayers, agentToolNames, agentTools } from './agent-tools.js'
export type { Found } from './discovery/matches.js'
export { SearchIndex } from './discovery/search-index.js'
export { KnownTypes } from './keeping/known-types.js'
