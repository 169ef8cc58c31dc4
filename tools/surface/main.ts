import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { publicSurface, SURFACE_FOLDER } from './surface.js'

const files = await publicSurface()
rmSync(SURFACE_FOLDER, { recursive: true, force: true })
mkdirSync(SURFACE_FOLDER)
for (const [name, text] of Object.entries(files)) writeFileSync(join(SURFACE_FOLDER, name), text)
