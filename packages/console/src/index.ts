export type { ConsoleOptions, OdaConsole } from './console.js'
export type { KeepPackage, KeptPackage } from './keep-package.js'
export type { ServerControls, ServerListing } from './server-controls.js'
export { startConsole } from './server/start-console.js'
