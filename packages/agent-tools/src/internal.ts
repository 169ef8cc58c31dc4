export { agentToolNames, agentTools } from './agent-tools.js'
