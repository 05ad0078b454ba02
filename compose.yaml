# The scaled set-up. docs/hosting.md says what .env and tls/ must hold.
x-plumbline: &plumbline
  build: .
  restart: unless-stopped
  init: true
  volumes: [data:/data]
  environment:
    PLUMBLINE_URL: ${PLUMBLINE_URL:?the site's https address}
    PLUMBLINE_PROXY_COUNT: 1
    PLUMBLINE_METRICS_TOKEN: ${PLUMBLINE_METRICS_TOKEN:-}
    DATABASE_URL: postgres://plumbline:${POSTGRES_PASSWORD:?letters and digits}@postgres/plumbline
    REDIS_URL: redis://redis/0
    SMTP_URL: ${SMTP_URL:?such as smtp+tls://user:password@mail.example.org}
  depends_on:
    prepare: { condition: service_completed_successfully }

services:
  prepare:
    <<: *plumbline
    command: prepare
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
  web1: &web
    <<: *plumbline
    command: serve --web-only --host 0.0.0.0
  web2: *web
  moves: { <<: *plumbline, command: worker moves }
  analysis: { <<: *plumbline, command: worker analysis }
  learning: { <<: *plumbline, command: worker learning }
  beat: { <<: *plumbline, command: beat }
  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["443:443"]
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/plumbline/tls:ro
    depends_on: [web1, web2]
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: plumbline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U plumbline
      interval: 2s
      retries: 30
  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
