# shellcheck shell=bash
# Functions that the shell tests share. It also makes a folder, $scratch, and removes it at the end.

# shellcheck source=tests/support/server.sh
source "$(dirname "${BASH_SOURCE[0]}")/../support/server.sh"

PATH=$PATH:/usr/sbin:/sbin
scratch=$(mktemp -d)

clean_up() {
    stop_servers
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

passed() {
    echo "${0##*/}: $*"
}

# expect WHAT EXPECTED ACTUAL
expect() {
    [ "$3" = "$2" ] || fail "$1: expected '$2', got '$3'"
}

# wait_until COMMAND...: tries for two minutes.
wait_until() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.1
    done
}

# get URL [CURL OPTION...]
get() {
    curl --disable --silent --show-error --fail --noproxy '*' --max-time 60 "$@"
}

# expect_solver URL
expect_solver() {
    local reply
    reply=$(get "$1/solve" -d '{"board":[[2,2,2],[4,4,4],[8,8,8]]}')
    [[ ${reply// /} == *'"max_tile":16,"path":["left"]'* ]] || fail "$1/solve answered: $reply"
}

# slow_request MS: a request for a 64x64 board, whose search lasts until that time limit.
slow_request() {
    awk -v limit="$1" 'BEGIN {
        srand(1)
        printf "{\"max_moves\":100,\"time_limit_ms\":%d,\"board\":[2", limit
        for (i = 1; i < 64 * 64; i++) printf ",%d", 2 ^ int(1 + rand() * 10)
        print "]}"
    }'
}

# has_metric URL NAME: some series of that name is above zero.
has_metric() {
    grep -qE "^$2(\{.*\})? [1-9]" <<<"$(get "$1/metrics")"
}

# is_searching URL
is_searching() {
    has_metric "$1" maxtile_busy_workers
}

is_isolated() {
    [ $$ -eq 1 ]
}

# Starts the calling script again in new namespaces for the network, mounts and processes. There it
# has only loopback, every port is free, and whatever it starts ends with it.
isolate() {
    if ! is_isolated; then
        local as_root=()
        [ "$(id -u)" -eq 0 ] || as_root=(--map-root-user)
        clean_up
        exec unshare "${as_root[@]}" --net --mount-proc --pid --kill-child "$0"
    fi
    ip link set lo up
}
