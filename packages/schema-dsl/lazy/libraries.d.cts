import core = require('ajv/dist/core.js')
import type * as re2 from 're2js'

declare const libraries: {
  loadAjv(): { core: typeof core; vocabularies: core.Vocabulary[] }
  loadRe2(): typeof re2
}
export = libraries
