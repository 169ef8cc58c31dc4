export { gapWarner } from './sandbox-report.js'
