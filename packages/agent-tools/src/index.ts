export {
  /** @deprecated Wiring, now in `@oda/agent-tools/internal`. */
  type AgentToolLayers,
  /** @deprecated Wiring, now in `@oda/agent-tools/internal`. */
  agentToolNames,
  /** @deprecated Wiring, now in `@oda/agent-tools/internal`. */
  agentTools,
} from './agent-tools.js'
