export {
  type CheckRequest,
  type CheckedTool,
  type Finding,
  type ProgramCheck,
  type TypeChecker,
  type TypeCheckerOptions,
  createTypeChecker,
} from '../../declarations.js'
