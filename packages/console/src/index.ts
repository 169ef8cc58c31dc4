export type { ConsoleOptions, OdaConsole } from './console.js'
export { startConsole } from './server/start-console.js'
