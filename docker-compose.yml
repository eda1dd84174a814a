# Two nodes on one Redis, behind nginx. docs/running.md explains the settings.
name: gridhall

x-node: &node
  build:
    context: .
    dockerfile: deploy/Dockerfile
  environment:
    GRIDHALL_HOST: 0.0.0.0
    GRIDHALL_REDIS_URL: redis://redis:6379
    GRIDHALL_PUBLIC_URL: ${GRIDHALL_PUBLIC_URL:-http://localhost:${GRIDHALL_PORT:-8765}}
    GRIDHALL_TRUSTED_PROXY: ${GRIDHALL_SUBNET:-172.29.87}.10
  depends_on:
    redis: { condition: service_healthy }
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import http.client as h; c = h.HTTPConnection('127.0.0.1', 8765); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)
    interval: 5s
    timeout: 3s
    start_period: 20s
  init: true
  restart: unless-stopped
  ulimits:
    nofile: 65536

services:
  redis:
    image: redis:8-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --aof-use-rdb-preamble no --save ""
    volumes:
      - rooms:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      timeout: 3s
      start_period: 5m # it answers only once it has loaded its files
    restart: unless-stopped

  # Addresses are fixed, because nginx looks names up only when it starts,
  # and because the nodes believe X-Forwarded-For from the proxy alone.
  node1:
    <<: *node
    networks:
      default:
        ipv4_address: ${GRIDHALL_SUBNET:-172.29.87}.11

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: ${GRIDHALL_SUBNET:-172.29.87}.12

  proxy:
    image: nginx:1.28-alpine
    ports:
      - ${GRIDHALL_PORT:-8765}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    networks:
      default:
        ipv4_address: ${GRIDHALL_SUBNET:-172.29.87}.10
    depends_on:
      node1: { condition: service_healthy }
      node2: { condition: service_healthy }
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:8080/healthz
      interval: 5s
      timeout: 5s
    restart: unless-stopped
    ulimits:
      nofile: 65536

networks:
  default:
    ipam:
      config:
        - subnet: ${GRIDHALL_SUBNET:-172.29.87}.0/24
          ip_range: ${GRIDHALL_SUBNET:-172.29.87}.128/25

volumes:
  rooms:
