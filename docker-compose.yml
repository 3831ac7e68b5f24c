name: topicrank

x-hardened: &hardened
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-topicrank: &topicrank
  <<: *hardened
  build: .
  init: true
  volumes: ["./profiles:/profiles:ro", /scratch]
  stop_grace_period: 60s

x-redis: &redis
  <<: *hardened
  image: redis:7.4-alpine
  user: redis
  networks: [backend]
  healthcheck:
    test: [CMD, redis-cli, ping]
    interval: 5s

services:
  gateway:
    <<: *hardened
    image: nginx:1.28-alpine
    user: nginx
    entrypoint: [nginx, -e, stderr, -g, daemon off;]
    tmpfs: [/tmp]
    volumes: ["./deploy/nginx.conf:/etc/nginx/nginx.conf:ro"]
    ports: ["${GATEWAY_ADDRESS:-127.0.0.1:8080}:8080"]
    networks: [public, frontend]
    depends_on:
      service: {condition: service_healthy, restart: true}

  service:
    <<: *topicrank
    environment:
      TOPICRANK_REDIS_URL: redis://cache:6379/0
      TOPICRANK_QUEUE_URL: redis://queue:6379/0
      TOPICRANK_API_KEYS: ${TOPICRANK_API_KEYS:-}
      TOPICRANK_PRELOAD_LANGUAGES: ${TOPICRANK_PRELOAD_LANGUAGES:-}
      TOPICRANK_TRUSTED_PROXIES: 172.29.87.0/28
    networks: [frontend, backend]
    depends_on: [cache, queue]

  worker:
    <<: *topicrank
    command: [worker]
    environment:
      TOPICRANK_QUEUE_URL: redis://queue:6379/0
      TOPICRANK_PRELOAD_LANGUAGES: ${TOPICRANK_PRELOAD_LANGUAGES:-}
    healthcheck: {disable: true}
    networks: [backend]
    depends_on: [queue]

  # The cache may forget anything.
  cache:
    <<: *redis
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]

  # The queue may forget nothing.
  queue:
    <<: *redis
    command: [redis-server, --save, "", --appendonly, "yes", --appendfsync, always, --maxmemory, 2gb, --maxmemory-policy, noeviction]
    volumes: ["jobs:/data"]

networks:
  public:
  frontend:
    internal: true
    ipam:
      config: [{subnet: 172.29.87.0/28}]
  backend:
    internal: true

volumes:
  jobs:
