// Loaded into each server, so that both are measured from the inside in the same way.
process.on('message', (question) => {
  if (question === 'cpu') {
    const { user, system } = process.cpuUsage()
    return process.send({ cpuUs: user + system })
  }
  // The second pass frees the buffers that the first one found dead.
  globalThis.gc()
  globalThis.gc()
  const { rss, heapUsed, external } = process.memoryUsage()
  process.send({ residentBytes: rss, heapBytes: heapUsed + external })
})
process.on('disconnect', () => process.exit())
