import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, statfsSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** A real file system of a few megabytes. It is mounted in a namespace of its own, which needs no root. */
export async function mountSmallDisk(megabytes = 1) {
  const point = mkdtempSync(join(tmpdir(), 'paratype-disk-'))
  const script = `mount -t tmpfs -o size=${megabytes}m none "$0" && echo && read -r _`
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, point], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const lines = createInterface(holder.stdout)[Symbol.asyncIterator]()
  if ((await lines.next()).done) throw new Error('A tmpfs could not be mounted.')
  const folder = `/proc/${holder.pid}/root${point}`
  const filler = join(folder, 'filler')
  return {
    folder,
    /** To the nearest block below. */
    leaveFree(bytes: number) {
      writeFileSync(filler, '')
      const { bavail, bsize } = statfsSync(folder)
      writeFileSync(filler, Buffer.alloc(Math.max(0, bavail * bsize - bytes), 1))
    },
    empty: () => truncateSync(filler),
    async unmount() {
      holder.stdin.end()
      await once(holder, 'exit')
      rmSync(point, { recursive: true })
    },
  }
}
