import type { Call, JoinPlan, ListTest, Operand, Operation } from './plan'

const operandKey = ({ up, column, constant }: Operand): string =>
  up < 0 ? `=${JSON.stringify(constant)}` : `${up}.${column}`

const callKey = ({ name, args }: Call): string =>
  `${JSON.stringify(name)}(${args.map(operandKey).join()})`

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
    case 'group': {
      const { mode, member, inner } = operation
      const steps = inner.steps.map(({ key }) => key).join('')
      return `${mode} ${operandKey(member)} ${steps} ${inner.guards.map(callKey).join()}`
    }
  }
}

/** Equal for steps that do the same work, whatever their variables are called. */
export const stepKey = (operation: Operation, guards: readonly Call[]): string =>
  `<${guards.map(callKey).join()} ${operation.kind} ${operationKey(operation)}>`
