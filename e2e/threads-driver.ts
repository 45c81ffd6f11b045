import type { ElectronApplication } from '@playwright/test'

/** Runs a function that gives a list, in the main thread and in the core's, and joins the two. */
export async function inEachThread(
  app: ElectronApplication,
  list: () => string[],
): Promise<string[]> {
  const inCore = await app.evaluate(async (_electron, expression) => {
    const session = new (process.getBuiltinModule('node:inspector').Session)()
    session.connect()
    const answer = await new Promise<string[]>((resolve) => {
      session.on('NodeWorker.attachedToWorker', ({ params: { sessionId } }) => {
        const params = { expression, returnByValue: true }
        const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params })
        session.post('NodeWorker.sendMessageToWorker', { sessionId, message })
      })
      session.on('NodeWorker.receivedMessageFromWorker', ({ params }) =>
        resolve(JSON.parse(params.message).result.result.value),
      )
      session.post('NodeWorker.enable', { waitForDebuggerOnStart: false })
    })
    setImmediate(() => session.disconnect())
    return answer
  }, `(${list})()`)
  return [...(await app.evaluate(list)), ...inCore]
}
