# Replicas behind HAProxy, on 127.0.0.1:8080:
#   docker compose -f deploy/compose.yaml up --build
name: maxtile

x-common: &common
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  # HAProxy does not start without two open files for each of its 2,000 connections, and three for
  # each of the host's processors. This is enough for 1,024 processors.
  ulimits:
    nofile: 8192
  logging:
    driver: json-file
    options:
      max-size: 10m
      max-file: "3"

services:
  maxtile:
    <<: *common
    image: maxtile:1.2.0
    build:
      context: ..
    environment:
      # Long enough for HAProxy to see /ready fail twice.
      MAXTILE_DRAIN_DELAY_MS: 2000
      # HAProxy sets it. Publish no port of a replica, or a client could choose its own.
      MAXTILE_CLIENT_HEADER: X-Real-IP
      MAXTILE_PROBE_LOG: "off"
    stop_grace_period: 20s
    # Two processors' worth of time. Docker would refuse `cpus: 2` on a host that has only one.
    cpu_period: 100000
    cpu_quota: 200000
    deploy:
      replicas: 2
      resources:
        limits:
          memory: 512M

  proxy:
    <<: *common
    image: haproxy:2.6
    depends_on:
      maxtile:
        condition: service_healthy
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro,z
    ports:
      - "${MAXTILE_PUBLISH:-127.0.0.1:8080}:8000"
