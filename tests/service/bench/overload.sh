# shellcheck shell=bash disable=SC2154 # tests/service/bench/run sources this, and sets the variables
# How much work ends in proofs when there is too much of it, on one worker. Each build's load is
# sized by that build's own speed, measured just before.

finished() { { grep -o '"status":"optimal"[^{]*"shortest":true' || true; } | wc -l; }

# Turns a flat array of 400 cells into an array of rows, the usual form, which is quicker to read.
in_rows() { sed -E 's/(([0-9]+,){19}[0-9]+),/\1],[/g; s/.*/[&]/'; }

# make_requests MOVES sets `bodies` to one request for each of the ten full boards.
make_requests() {
    local i
    bodies=()
    for i in {0..9}; do
        bodies+=("{\"board\":$(full_board "$i" | in_rows),\"max_moves\":$1}")
    done
}

# The mean search time of `bodies` in microseconds, when each has the worker to itself.
mean_search_us() {
    local body
    for body in "${bodies[@]}"; do
        curl -sS -d "$body" "$SERVER_URL/solve?time_limit_ms=60000#[1-$1]"
    done | numbers solve_us | awk '{ sum += $1 } END { printf "%d", sum / NR }'
}

# send_spaced COUNT CLIENTS GAP_US LIMIT_MS sends `bodies` in rotation, and prints the replies.
send_spaced() {
    local i socket wait_us start_us=${EPOCHREALTIME/./}
    sockets=()
    for ((i = 0; i < $1; i++)); do
        wait_us=$((start_us + i * $3 - ${EPOCHREALTIME/./}))
        [ "$wait_us" -le 0 ] || pause_us "$wait_us"
        connect
        send "$socket" "/solve?time_limit_ms=$4" "${bodies[i % 10]}" "client-$((i % $2))"
    done
    for socket in "${sockets[@]}"; do cat <&"$socket"; done
    hang_up
}

# These three print the number finished, given a time limit in milliseconds.
finish_batch() {
    local i items=()
    for ((i = 0; i < 500; i++)); do items+=("${bodies[i % 10]}"); done
    post "/batch?time_limit_ms=$1" "[$(IFS=, && echo "${items[*]}")]" | finished
}
finish_one_client() { send_spaced 90 1 0 "$1" | finished; }
finish_many_clients() { send_spaced 90 90 0 "$1" | finished; }

# overload BUILD NAME COUNT REPEATS: the limit is the time that a third of the searches take in turn.
overload() {
    local counts=()
    for _ in 1 2 3; do
        counts+=("$("finish_$2" $(($(mean_search_us "$4") * $3 / 3000)))")
    done
    found[$1 $2]=$(median "${counts[@]}")
    found[$1 $2_ratio]=$(calculate %.2f "${found[$1 $2]} / ($3 / 3)")
}

# steady BUILD NAME CLIENTS: 200 requests, each with the time that ten take. The worker is busy for
# the time of 110: 100 while they arrive, and 10 until the last one's deadline.
steady() {
    local us
    us=$(mean_search_us 1)
    found[$1 $2]=$(calculate %.2f "$(send_spaced 200 "$3" $((us / 2)) $((us / 100)) | finished) / 110")
}

# share_beside CLIENT PATH BODY prints a hard search's percentage of the worker, while that client
# keeps sending the request on 8 connections.
share_beside() {
    start_flood 8 "$2" "$3" -H "X-Client: $1"
    sleep 0.2
    post '/solve?time_limit_ms=2000' "$(request 0 24)" -H 'X-Client: searcher' >"$scratch/long"
    stop_flood
    calculate %.1f "100 * $(numbers solve_us <"$scratch/long") / $(numbers total_us <"$scratch/long")"
}

measure_overload() {
    make_requests 11
    overload "$1" batch 500 5
    make_requests 13
    overload "$1" one_client 90 1
    overload "$1" many_clients 90 1
    steady "$1" steady_one 1
    steady "$1" steady_many 200
    share_beside searcher /solve "$(request 1 12)" >"$scratch/share"
    found[$1 beside_stream]=$(<"$scratch/share")
    share_beside other '/batch?time_limit_ms=5' "$(hard_batch 100)" >"$scratch/share"
    found[$1 beside_tiny]=$(<"$scratch/share")
}

overload_rows() {
    measure_both overload --threads 1 --client-header X-Client
    local -A work=([batch]='one batch of 500 at 11 moves' [one_client]='90 requests at 13 moves from one client'
        [many_clients]='the same from 90 clients')
    local name
    for name in batch one_client many_clients; do
        compared_row "${work[$name]}, with time for a third" \
            "<$name> finish, <${name}_ratio> of those in turn" 'at least 0.8' "<${name}_ratio> >= 0.8"
    done
    compared_row 'steady arrivals at twice the capacity, from one client' \
        '<steady_one> of the capacity ends in proofs' 'at least 0.7' '<steady_one> >= 0.7'
    compared_row 'the same, each from a new client' '<steady_many>' 'at least 0.7' '<steady_many> >= 0.7'
    compared_row "a hard search beside its client's stream at 12 moves" '<beside_stream>% of the time' \
        'at least 5%' '<beside_stream> >= 5'
    compared_row "a hard search beside another client's batches with 5 ms limits" \
        '<beside_tiny>% of the time' 'at least 45%' '<beside_tiny> >= 45'
}
