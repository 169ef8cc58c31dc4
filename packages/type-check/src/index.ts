export type { CheckedTool, CheckRequest, Finding, ProgramCheck, TypeChecker } from '@oda/protocol'
export { createTypeChecker, type TypeCheckerOptions } from './create-type-checker.js'
