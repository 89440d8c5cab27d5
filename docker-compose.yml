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
    CRAZY_EIGHTS_REDIS: redis://redis:6379
    # The nodes publish no port, so only Caddy can send them forwarded headers.
    CRAZY_EIGHTS_TRUSTED_PROXIES: "*"
    # Long enough for Caddy's health check to see that a node is leaving.
    CRAZY_EIGHTS_DRAIN_NOTICE: "2"
    CRAZY_EIGHTS_PUBLIC_URL: ${CRAZY_EIGHTS_PUBLIC_URL:-}
    CRAZY_EIGHTS_WORKERS: ${CRAZY_EIGHTS_WORKERS:-1}
    CRAZY_EIGHTS_NO_RATE_LIMITS: ${CRAZY_EIGHTS_NO_RATE_LIMITS:-false}
  depends_on:
    redis:
      condition: service_healthy
  networks: [front, back]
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
    image: redis:8
    command: [redis-server, /etc/redis/redis.conf]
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
  certificates:
