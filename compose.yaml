# This file runs a hall on the internet. docs/hosts/hosting.md says what goes in .env.
name: cardhall

services:
  hall:
    build: .
    init: true
    restart: unless-stopped
    environment:
      CARDHALL_URL: https://${DOMAIN:?set DOMAIN in .env}
      CARDHALL_PROXIES: "1"
      CARDHALL_PASSPHRASE: ${CARDHALL_PASSPHRASE:-}
      CARDHALL_STUN: ${CARDHALL_STUN:-}
      CARDHALL_TURN: ${CARDHALL_TURN:-}
      CARDHALL_TURN_SECRET: ${CARDHALL_TURN_SECRET:-}
      DATABASE_URL: postgres://cardhall:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/cardhall
      REDIS_URL: redis://redis:6379
    volumes:
      - hall:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: cardhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # The check uses TCP, which stays closed until the first start has created the database.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cardhall]
      interval: 5s
      retries: 12

  redis:
    image: redis:7
    restart: unless-stopped
    # Redis only passes messages between processes, so it has nothing to save.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${DOMAIN:?set DOMAIN in .env}", --to, "hall:8000"]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data
    depends_on:
      - hall

volumes:
  hall:
  postgres:
  caddy:
