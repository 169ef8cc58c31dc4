import { root } from '../root.js'
import { checkLayers } from './check.js'

const problems = checkLayers(root)
for (const problem of problems) console.error(problem)
if (problems.length > 0) process.exitCode = 1
