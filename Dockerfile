# Any Debian or Ubuntu image will do. Only the command and its libraries reach the result.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS build
WORKDIR /maxtile
COPY deploy/install-deps deploy/
RUN deploy/install-deps make && deploy/install-deps
COPY . .
RUN make -s hardened CFLAGS=-O2 && deploy/make-rootfs build/hardened/maxtile /rootfs

FROM scratch
COPY --from=build /rootfs /
USER 65532:65532
# Every address, IPv6 and IPv4.
ENV MAXTILE_HOST=::
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/usr/bin/maxtile", "health"]
ENTRYPOINT ["/usr/bin/maxtile"]
CMD ["serve"]
