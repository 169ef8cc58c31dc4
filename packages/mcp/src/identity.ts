import manifest from '../package.json' with { type: 'json' }

/** How Oda introduces itself, to clients and to servers. */
export const IDENTITY = { name: 'oda', version: manifest.version }
