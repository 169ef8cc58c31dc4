export {
  type ConfinementFactory,
  conformance$confinement as conformance,
} from '../../../declarations.js'
