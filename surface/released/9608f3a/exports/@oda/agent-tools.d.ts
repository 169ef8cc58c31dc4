export {
  type AgentToolLayers,
  agentToolNames,
  agentTools,
} from '../../declarations.js'
