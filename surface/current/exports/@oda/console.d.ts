export {
  type ConsoleOptions,
  type OdaConsole,
  startConsole,
} from '../../declarations.js'
