# DRIFT_PROJECT=/path/to/project docker compose --file deploy/docker/compose.yaml up --detach
name: drift
services:
  drift:
    build:
      context: ../..
      dockerfile: deploy/docker/Dockerfile
    image: model-drift
    # The owner of the project's folder.
    user: ${DRIFT_USER:-1000:1000}
    volumes:
      - ${DRIFT_PROJECT:?Set it to the whole path of the project}:/project
    # The keys, one NAME=value a line.
    env_file: ${DRIFT_PROJECT}/.env
    # Put a proxy with TLS in front, and add --behind-proxy to the command.
    ports:
      - 127.0.0.1:8080:8080
    command: [serve, --host, 0.0.0.0]
    init: true
    restart: unless-stopped
    stop_grace_period: 1m
