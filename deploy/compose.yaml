# A private site behind Caddy, which gets its certificates. See docs/hosts/deploy.md.
#
#   echo ARCHITECTS_DOMAIN=play.example.org >.env && docker compose up --detach --build --wait

name: architects

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  cap_drop: [ALL]
  logging:
    driver: local # It rotates its files, which the default driver does not.

services:
  architects:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args: [PIP_INDEX_URL]
    init: true
    stop_grace_period: 1m # A stop ends with a backup.
    env_file: .env # Any option of `architects serve`, such as ARCHITECTS_CHAT.
    environment:
      ARCHITECTS_PUBLIC_URL: https://${ARCHITECTS_DOMAIN:?put your domain name in deploy/.env}
      ARCHITECTS_PRIVATE: ${ARCHITECTS_PRIVATE:-1}
      ARCHITECTS_PORT: "7707"
      ARCHITECTS_PROXY: &subnet ${ARCHITECTS_SUBNET:-10.77.7.0/28} # Caddy is the only other container on it.
    volumes:
      - data:/var/lib/architects

  caddy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE] # The second reads a Caddyfile that only its owner may.
    environment:
      ARCHITECTS_DOMAIN: ${ARCHITECTS_DOMAIN}
      ARCHITECTS_UPSTREAM: architects:7707
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  data:
  certificates:
