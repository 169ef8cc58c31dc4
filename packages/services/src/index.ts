export { decodeText } from './encoding.js'
export { createFiles, type FilesOptions } from './files/create-files.js'
export type { Edit, Files, Found, LineRange, Match, Query, Search } from './files/files.js'
export {
  type PackageServicesOptions,
  packageServices,
  refuseBuiltInName,
} from './packages/package-services.js'
export { createShell, type ShellOptions } from './shell/create-shell.js'
export type { Shell, ShellOutput, ShellRequest, ShellResult } from './shell/shell.js'
export { createWeb, type WebOptions } from './web/create-web.js'
export type { Web, WebRequest, WebResponse } from './web/web.js'
export { readPackageFolder, type SavedPackage, writePackageFolder } from './saved/package-folder.js'
export { readSavedText } from './saved/saved-text.js'
export { parseSettings } from './saved/settings.js'
export { type LoopbackOptions, type LoopbackServer, serveOnLoopback } from './loopback.js'
export { providerNames } from './provider-names.js'
export { resolveAccess } from './resolve-access.js'
