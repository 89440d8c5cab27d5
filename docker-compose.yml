# browser <-> Caddy <-> two nodes <-> Redis. See docs/deploy.md.
#
#   docker compose up -d                           http://localhost
#   DOMAIN=cards.example.com docker compose up -d  https://cards.example.com

name: crazy-eights

x-node: &node
  build:
    context: .
    dockerfile: deploy/Dockerfile
    target: server
  environment:
    CRAZY_EIGHTS_REDIS: ${CRAZY_EIGHTS_REDIS:-redis://redis:6379}
    CRAZY_EIGHTS_BACKUP_DIR: /backups
    # The nodes publish no port, so only Caddy can send them forwarded headers.
    CRAZY_EIGHTS_TRUSTED_PROXIES: ${CRAZY_EIGHTS_TRUSTED_PROXIES:-*}
    # Long enough for Caddy's health check to see that a node is leaving.
    CRAZY_EIGHTS_DRAIN_NOTICE: ${CRAZY_EIGHTS_DRAIN_NOTICE:-2}
    # Each of these is passed on from .env or the shell, if it is set there.
    CRAZY_EIGHTS_ADMIN_SECRET:
    CRAZY_EIGHTS_ALLOW_EVICTION:
    CRAZY_EIGHTS_CONTACT:
    CRAZY_EIGHTS_KEY_PREFIX:
    CRAZY_EIGHTS_LOG_FORMAT:
    CRAZY_EIGHTS_LOG_LEVEL:
    CRAZY_EIGHTS_MAX_BODY_BYTES:
    CRAZY_EIGHTS_MAX_BULK_REQUESTS_PER_MINUTE:
    CRAZY_EIGHTS_MAX_FRAME_BYTES:
    CRAZY_EIGHTS_MAX_HELLO_SECONDS:
    CRAZY_EIGHTS_MAX_LINES_PER_MINUTE:
    CRAZY_EIGHTS_MAX_MESSAGES_PER_MINUTE:
    CRAZY_EIGHTS_MAX_OUTBOX_BYTES:
    CRAZY_EIGHTS_MAX_PROFILE_CHANGES_PER_MINUTE:
    CRAZY_EIGHTS_MAX_REACTIONS_PER_MINUTE:
    CRAZY_EIGHTS_MAX_REPORTS_PER_DAY:
    CRAZY_EIGHTS_MAX_REPORTS_PER_MINUTE:
    CRAZY_EIGHTS_MAX_REQUESTS_PER_MINUTE:
    CRAZY_EIGHTS_MAX_ROOMS_PER_DAY:
    CRAZY_EIGHTS_MAX_ROOMS_PER_MINUTE:
    CRAZY_EIGHTS_MAX_SILENT_SOCKETS:
    CRAZY_EIGHTS_MAX_SOCKETS:
    CRAZY_EIGHTS_MAX_SOCKETS_PER_PERSON:
    CRAZY_EIGHTS_MAX_WATCHERS:
    CRAZY_EIGHTS_MAX_WRONG_CODES_PER_MINUTE:
    CRAZY_EIGHTS_MAX_WRONG_PHRASES_PER_MINUTE:
    CRAZY_EIGHTS_MAX_WRONG_SECRETS_PER_MINUTE:
    CRAZY_EIGHTS_METRICS_FROM:
    CRAZY_EIGHTS_NO_BACKUPS:
    CRAZY_EIGHTS_NO_PUBLIC_PLAY:
    CRAZY_EIGHTS_NO_RATE_LIMITS:
    CRAZY_EIGHTS_PUBLIC_URL:
    CRAZY_EIGHTS_PUSH_SERVICES:
    CRAZY_EIGHTS_ALLOW_ORIGIN:
    CRAZY_EIGHTS_RETENTION_DAYS:
    CRAZY_EIGHTS_ROOT_PATH:
    CRAZY_EIGHTS_SITE_NAME:
    CRAZY_EIGHTS_STRANGERS_MAY_TYPE:
    CRAZY_EIGHTS_WAIT_FOR_REPLICA:
    CRAZY_EIGHTS_WORKERS:
  depends_on:
    redis:
      condition: service_healthy
  networks: [front, back]
  volumes:
    - backups:/backups
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  stop_grace_period: 15s
  restart: unless-stopped

services:
  proxy:
    image: caddy:2.11
    environment:
      SITE: ${DOMAIN:-:80}
    ports:
      - ${HTTP_PORT:-80}:80
      - ${HTTPS_PORT:-443}:443
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 5s
    depends_on:
      node1:
        condition: service_healthy
      node2:
        condition: service_healthy
    networks: [front]
    restart: unless-stopped

  node1: *node
  node2: *node

  redis:
    image: redis:8.8
    # The last setting cuts off the unfinished write that a power cut can leave.
    command: [redis-server, /etc/redis/redis.conf, --aof-load-corrupt-tail-max-size, "1048576"]
    volumes:
      - ./deploy/redis.conf:/etc/redis/redis.conf:ro
      - games:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s
      start_period: 60s
    networks: [back]
    restart: unless-stopped

  # CRAZY_EIGHTS_NO_RATE_LIMITS=true docker compose --profile load up, then open localhost:8089
  locust:
    profiles: [load]
    build:
      context: .
      dockerfile: deploy/Dockerfile
      target: locust
    command: [--host, "http://proxy", --web, --web-host, 0.0.0.0]
    ports:
      - 127.0.0.1:8089:8089
    depends_on:
      proxy:
        condition: service_healthy
    networks: [front]

networks:
  front:
    # Without it, Docker relays every IPv6 visitor from one address, and they share its limits.
    enable_ipv6: true
  back:
    internal: true

volumes:
  games:
  backups:
  certificates:
