# shellcheck shell=bash disable=SC2154 # tests/service/bench/run sources this, and sets the variables
# What the parts that compare two builds have in common: requests, connections and rows.

declare -A found # by "now NAME" or "release NAME"

# full_board INDEX: a 20×20 board with no empty cell, as a JSON array.
full_board() {
    awk -v first=$(($1 * 21 + 2)) 'NR >= first && NR < first + 20 { $1 = $1; print }' \
        tests/bench/boards/full.txt | tr ' ' '\n' | paste -sd, | sed 's/.*/[&]/'
}

# request INDEX MOVES
request() { echo "{\"board\":$(full_board "$1"),\"max_moves\":$2}"; }

post() { curl -sS -d @- "${@:3}" "$SERVER_URL$1" <<<"$2"; }
numbers() { grep -o "\"$1\":[0-9]*" | cut -d: -f2; }
proven() { { grep -o '"status":"optimal"' || true; } | wc -l; }
now_ms() { calculate %.1f "$EPOCHREALTIME * 1000"; }

# hard_batch COUNT
hard_batch() {
    local i hard
    hard=$(request 0 24)
    echo "[$(for ((i = 0; i < $1; i++)); do echo "$hard"; done | paste -sd,)]"
}

# Waits without starting a process, by reading from a pipe that stays empty.
mkfifo "$scratch/silence"
exec {silence}<>"$scratch/silence"
pause_us() {
    local seconds
    printf -v seconds %d.%06d $(($1 / 1000000)) $(($1 % 1000000))
    read -r -t "$seconds" -u "$silence" || true
}

# Opens a connection as `socket`, and adds it to `sockets`, which hang_up closes.
connect() {
    exec {socket}<>"/dev/tcp/127.0.0.1/$SERVER_PORT"
    sockets+=("$socket")
}

hang_up() {
    local socket
    for socket in "${sockets[@]}"; do exec {socket}>&-; done
}

# send SOCKET PATH BODY [CLIENT]
send() {
    printf 'POST %s HTTP/1.1\r\nHost: bench\r\nConnection: close\r\nX-Client: %s\r\nContent-Length: %d\r\n\r\n%s' \
        "$2" "${4:-one}" ${#3} "$3" >&"$1"
}

# send_from_many COUNT PATH BODY leaves the connections open.
send_from_many() {
    local i socket
    sockets=()
    for ((i = 0; i < $1; i++)); do connect; done
    for socket in "${sockets[@]}"; do send "$socket" "$2" "$3"; done
}

# start_flood CONNECTIONS PATH BODY CURL_OPTION...: each connection asks again as soon as it is
# answered or refused. The replies go to $scratch/flood.
start_flood() {
    echo "$3" >"$scratch/flood-body"
    curl -s --parallel --parallel-immediate --parallel-max "$1" -d "@$scratch/flood-body" "${@:4}" \
        "$SERVER_URL$2#[1-100000000]" >"$scratch/flood" 2>/dev/null &
    flood_pid=$!
}

stop_flood() {
    kill "$flood_pid"
    wait "$flood_pid" || true
    flood_pid=
}

# measure_both NAME OPTION... runs measure_NAME on a fresh server of each build.
measure_both() {
    local build
    local -A binaries=([release]=$release [now]=$maxtile)
    for build in release now; do
        serve "${binaries[$build]}" --grace-ms 0 "${@:2}"
        "measure_$1" "$build"
        if kill "$SERVER_PID" 2>/dev/null; then wait "$SERVER_PID"; fi
    done
}

# compared_row WORK MEASURED TARGET CONDITION, where <NAME> stands for a figure.
compared_row() {
    row "$1" "$(filled release "$2")" "$(filled now "$2")" "$3" "$(filled now "$4")"
}

filled() {
    local text=$2
    while [[ $text =~ \<([a-z_0-9]+)\> ]]; do
        text=${text//"${BASH_REMATCH[0]}"/${found[$1 ${BASH_REMATCH[1]}]}}
    done
    echo "$text"
}
