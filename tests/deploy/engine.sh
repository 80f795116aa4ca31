# shellcheck shell=bash
# Sets ENGINE to podman or docker, and BASE to a Debian image, unless they are set already.
source tests/deploy/common.sh

ENGINE=${ENGINE:-$(command -v podman || command -v docker)} || fail "needs Podman or Docker"
engine=("$ENGINE")
# An engine's default limits may lie above this machine's hard limits.
limits=(--ulimit nofile=4096:4096 --ulimit nproc=1024:1024)
build_options=(--network host "${limits[@]}")
if [[ $ENGINE == *podman ]]; then
    # crun fails on hybrid cgroups, and only Docker's image format holds a health check.
    ! hash runc 2>/dev/null || engine+=(--runtime runc)
    build_options+=(--format docker --layers=false)
    # The tests run the health check themselves, and need no timer for it on the host.
    export DISABLE_HC_SYSTEMD=true
fi

# Root can make a minimal system of the Dockerfile's Debian release, and so needs no registry.
# As in Debian's own images, dpkg does not wait for the disk.
bootstrap_base() {
    local release=${BASE#debian:}
    release=${release%-slim}
    BASE=localhost/maxtile-base:$release
    "${engine[@]}" image inspect "$BASE" >/dev/null 2>&1 && return
    mmdebstrap --variant=apt --dpkgopt=force-unsafe-io "$release" "$scratch/base.tar" \
        >"$scratch/base.log" 2>&1 || fail "mmdebstrap failed: $(tail "$scratch/base.log")"
    "${engine[@]}" import "$scratch/base.tar" "$BASE" >/dev/null 2>&1
}

if [ -z "${BASE:-}" ]; then
    BASE=$(sed -n 's/^ARG BASE=//p' Dockerfile)
    if [ "$(id -u)" -eq 0 ] && hash mmdebstrap 2>/dev/null; then bootstrap_base; fi
fi
