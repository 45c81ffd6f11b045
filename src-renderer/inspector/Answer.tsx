import { useEffect, useState, type ReactNode } from 'react'
import type { Answered, Answers, Request } from '../../src-main/core/api/requests'
import { ask, useCore } from '../bridge/core-store'

interface AnswerProps<Asked extends Request> {
  readonly to: Asked
  readonly children: (answer: Answers[Asked['type']]) => ReactNode
}

/** Asks again whenever the question or the game changes. The last answer stays until the next. */
export function Answer<Asked extends Request>({ to, children }: AnswerProps<Asked>): ReactNode {
  const [answered, setAnswered] = useState<Answered<Asked['type']>>()
  const question = JSON.stringify(to)
  const state = useCore(({ view }) =>
    JSON.stringify([view?.game.id, view?.game.fen, view?.game.lastMove, view?.game.outcome]),
  )
  useEffect(() => {
    let isWanted = true
    void ask(JSON.parse(question) as Asked).then((reply) => isWanted && setAnswered(reply))
    return () => void (isWanted = false)
  }, [question, state])
  if (!answered) return null
  if (answered.refusal !== null) return <p className="callout warning">{answered.refusal}</p>
  return children(answered.answer as Answers[Asked['type']])
}
