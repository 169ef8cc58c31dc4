export { type AgentToolLayers, agentToolNames, agentTools } from './agent-tools.js'
