# From the root of a clone: docker build --file deploy/docker/Dockerfile --tag model-drift .

FROM node:26-trixie AS build
WORKDIR /source
COPY . .
RUN npm run build \
  && npm pack --pack-destination /tmp \
  && npm install --global --prefix /installed /tmp/model-drift-*.tgz

FROM node:26-trixie-slim
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git \
  && rm -rf /var/lib/apt/lists/*
COPY --from=build /installed /usr/local
# By number, which Kubernetes needs to see that it is not root.
USER 1000:1000
WORKDIR /project
EXPOSE 8080
HEALTHCHECK CMD ["node", "--eval", "fetch('http://127.0.0.1:8080/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["drift"]
CMD ["serve", "--host", "0.0.0.0"]
