# shellcheck shell=bash
# Source this to run servers on free loopback ports. They are stopped when the script exits; a
# script with an EXIT trap of its own calls stop_servers from it.

server_pids=()
server_logs=$(mktemp -d)
trap stop_servers EXIT

# start_server [OPTION...] runs `$MAXTILE serve`, by default build/maxtile.
start_server() {
    start_listener "${MAXTILE:-build/maxtile}" serve --host 127.0.0.1 --port 0 "$@"
}

# start_listener COMMAND... waits for the command to log its "port", and exports SERVER_URL,
# SERVER_PORT, SERVER_PID and SERVER_LOG.
start_listener() {
    SERVER_LOG=$(mktemp -p "$server_logs")
    "$@" >"$SERVER_LOG" 2>&1 &
    SERVER_PID=$!
    server_pids+=("$SERVER_PID")
    local deadline=$((SECONDS + 30))
    until SERVER_PORT=$(sed -n 's/.*"port":\([0-9]*\)[,}].*/\1/p' "$SERVER_LOG") &&
        [ -n "$SERVER_PORT" ]; do
        if ! kill -0 "$SERVER_PID" 2>/dev/null || [ "$SECONDS" -ge "$deadline" ]; then
            echo "$1 did not start:" >&2
            cat "$SERVER_LOG" >&2
            return 1
        fi
        sleep 0.02
    done
    export SERVER_URL=http://127.0.0.1:$SERVER_PORT SERVER_PORT SERVER_PID SERVER_LOG
}

stop_servers() {
    local pid
    for pid in "${server_pids[@]}"; do
        # A server that the script has already ended and waited for is no longer among its jobs.
        if grep -qx "$pid" <<<"$(jobs -p)"; then
            kill "$pid" 2>/dev/null || true
            wait "$pid" || true
        fi
    done
    server_pids=()
    rm -rf "$server_logs"
}
