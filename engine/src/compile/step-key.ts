import type { Call, Chain, JoinPlan, ListTest, Operand, Operation } from './plan'

const operandKey = ({ up, column, constant }: Operand): string =>
  up < 0 ? `=${JSON.stringify(constant)}` : `${up}.${column}`

const callKey = ({ name, args }: Call): string =>
  `${JSON.stringify(name)}(${args.map((arg) => ('args' in arg ? callKey(arg) : operandKey(arg))).join()})`

const chainKey = ({ steps, guards }: Chain): string =>
  `${steps.map(({ key }) => key).join('')} ${guards.map(callKey).join()}`

const listKey = (test: ListTest | null): string =>
  test === null ? '' : `${test.side} ${test.column} ${operandKey(test.operand)}`

function joinKey({ alpha, columns, operands, tokenList, factList, otherLists }: JoinPlan): string {
  const lists = [tokenList, factList, ...otherLists].map(listKey)
  return `${alpha.key} ${columns.join()} ${operands.map(operandKey).join()} ${lists.join()}`
}

function operationKey(operation: Operation): string {
  switch (operation.kind) {
    case 'source':
      return operation.alpha.key
    case 'join':
      return joinKey(operation.join)
    case 'tally':
      return `${operation.mode} ${joinKey(operation.join)}`
    case 'compute':
      return callKey(operation.call)
    case 'group':
      return `${operation.mode} ${operandKey(operation.member)} ${chainKey(operation.inner)}`
    case 'or': {
      const branches = operation.branches.map(
        ({ inner, shared }) => `[${chainKey(inner)} ${shared.map(operandKey).join()}]`,
      )
      return `${operation.merges} ${branches.join('')}`
    }
  }
}

/** Equal for steps that do the same work, whatever their variables are called. */
export const stepKey = (operation: Operation, guards: readonly Call[]): string =>
  `<${guards.map(callKey).join()} ${operation.kind} ${operationKey(operation)}>`
