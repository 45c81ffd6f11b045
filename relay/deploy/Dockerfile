# From the root of the repository: docker build -f relay/deploy/Dockerfile -t paratype-relay .
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts --no-audit --no-fund \
 && npm run prepack -w relay \
 && npm ci --omit=dev --ignore-scripts --no-audit --no-fund -w relay

FROM node:22-slim
WORKDIR /app
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/relay relay
USER node
ENV NODE_ENV=production PORT=7357
EXPOSE 7357
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "relay/bin/paratype-relay.js"]
