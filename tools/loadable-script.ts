import type { TransformOptions } from 'esbuild'

/** Node 20 can keep the compiled code of a script but not of a module. The script's value is what `loadCompiled` calls. */
export const loadableScript = {
  banner: `(function (module, require, scriptUrl) { 'use strict';`,
  footer: '})',
  // A script has neither `import()` nor `import.meta`.
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'scriptUrl' },
  // Without comments the text is ASCII, which is quicker to decode and takes half the memory.
  minifyWhitespace: true,
  lineLimit: 200,
} satisfies TransformOptions
