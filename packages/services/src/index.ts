export { decodeText } from '@oda/util/internal'
export { createFiles, type FilesOptions } from './files/create-files.js'
export type { Edit, FileCallOptions, Files, Found, LineRange, Match, Query, Search } from './files/files.js'
export {
  type PackageServicesOptions,
  packageServices,
  /** @deprecated Wiring, now in `@oda/services/internal`. */
  refuseBuiltInName,
} from './packages/package-services.js'
export { createShell, type ShellOptions } from './shell/create-shell.js'
export type { Shell, ShellOutput, ShellRequest, ShellResult } from './shell/shell.js'
export { createWeb, type WebOptions } from './web/create-web.js'
export type { Web, WebRequest, WebResponse } from './web/web.js'
export { readPackageFolder, type SavedPackage, writePackageFolder } from './saved/package-folder.js'
export {
  /** @deprecated Wiring, now in `@oda/config/internal`. */
  parseSettings,
  /** @deprecated Wiring, now in `@oda/config/internal`. */
  readSavedText,
} from '@oda/config/internal'
export {
  /** @deprecated Import it from `@oda/loopback`. */
  type LoopbackOptions,
  /** @deprecated Import it from `@oda/loopback`. */
  type LoopbackServer,
  /** @deprecated Import it from `@oda/loopback`. */
  serveOnLoopback,
} from '@oda/loopback'
export {
  /** @deprecated Wiring, now in `@oda/protocol/internal`. */
  providerNames,
} from '@oda/protocol/internal'
export {
  /** @deprecated Wiring, now in `@oda/services/internal`. */
  resolveAccess,
} from './resolve-access.js'
