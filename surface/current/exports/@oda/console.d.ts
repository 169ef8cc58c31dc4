export {
  type ConsoleOptions,
  type KeepPackage,
  type KeptPackage,
  type OdaConsole,
  type ServerControls,
  type ServerListing,
  startConsole,
} from '../../declarations.js'
