# The scaled set-up, for Compose 2.30 or later. docs/hosts/hosting.md says what .env and tls/ must hold.
x-required:
  - ${PLUMBLINE_URL?the site's https address}
  - ${POSTGRES_PASSWORD?any password}
  - ${SMTP_URL?such as smtp+tls://user:password@mail.example.org}

# Every line of .env is a setting. Read raw, a $ in a value stays as it is.
x-settings: &settings
  env_file: [{ path: .env, format: raw }]

x-plumbline: &plumbline
  <<: *settings
  build: .
  restart: unless-stopped
  init: true
  ulimits: &ulimits { nofile: { soft: 65536, hard: 65536 } }
  # All share one folder of backups. A folder that the host names has the same path inside.
  volumes:
    - data:/data
    - ${PLUMBLINE_BACKUP_DIR:-backups}:${PLUMBLINE_BACKUP_DIR:-/data/backups}
  # The password stays out of the address, where it would need escaping.
  entrypoint: [sh, -c, 'PGPASSWORD="$$POSTGRES_PASSWORD" exec plumbline "$$@"', plumbline]
  environment:
    PLUMBLINE_PROXY_COUNT: ${PLUMBLINE_PROXY_COUNT:-1}
    DATABASE_URL: postgres://plumbline@postgres/plumbline
    REDIS_URL: redis://redis/0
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
  moves:
    <<: *plumbline
    command: worker moves
    scale: ${PLUMBLINE_MOVE_WORKERS:-1}
  analysis: { <<: *plumbline, command: worker analysis }
  learning: { <<: *plumbline, command: worker learning }
  beat: { <<: *plumbline, command: beat }
  nginx:
    image: nginx:1.28
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    ulimits: *ulimits
    volumes:
      - ./deploy/nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
      - ./tls:/etc/plumbline/tls:ro
    depends_on: [web1, web2]
  postgres:
    <<: *settings
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: plumbline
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
  backups:
  postgres:
