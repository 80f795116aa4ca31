# shellcheck shell=bash disable=SC2154 # tests/service/bench/run sources this, and sets the variables
# What one client's load does to another's requests, on two workers.

measure_burst() {
    send_from_many 1000 '/solve?time_limit_ms=60000' "$(request 0 24)"
    found[$1 burst_ms]=$(post /solve '[[2,2,2],[4,4,4],[8,8,8]]' -o /dev/null -w '%{time_total}' |
        awk '{ printf "%.1f", $1 * 1000 }')
    hang_up
}

fill_queue() {
    start_flood 300 '/solve?time_limit_ms=2000' "$(request 1 24)" --interface 127.0.0.2
    local deadline=$((SECONDS + 20))
    until [ "$(metric 'requests_total{route="/solve",status="503"}')" -gt 0 ] 2>/dev/null; do
        [ "$SECONDS" -lt "$deadline" ] || { echo 'the queue never filled' >&2 && exit 1; }
        sleep 0.05
    done
}

# search_deeply prints the time, the nodes and the number proven, over three boards.
search_deeply() {
    local index
    for index in 2 3 4; do post /solve "$(request $index 14)"; done >"$scratch/deep"
    echo "$({ numbers total_us <"$scratch/deep" || echo 0; } | paste -sd+)" \
        "$({ numbers nodes <"$scratch/deep" || echo 0; } | paste -sd+)" "$(proven <"$scratch/deep")"
}

# solve_ten HARD: how many of ten 10-move boards are proven, behind that many hard items.
solve_ten() {
    local i hard
    hard=$(request 0 24)
    post /batch "[$({
        for ((i = 0; i < $1; i++)); do echo "$hard"; done
        for i in {0..9}; do request "$i" 10; done
    } | paste -sd,)]" | { grep -o '"status":"[a-z_]*"' || true; } | tail -n 10 | proven
}

measure_beside_flood() {
    local alone_us alone_nodes us nodes count i
    found[$1 behind_hard]=$(solve_ten 100)
    read -r alone_us alone_nodes _ <<<"$(search_deeply)"
    fill_queue
    seconds=3 load "$SERVER_URL" small 8
    found[$1 p99_ms]=$p99_ms found[$1 refused]=$errors
    read -r us nodes count <<<"$(search_deeply)"
    found[$1 deep_proven]=$count
    found[$1 deep_time]=$(calculate %.2f "($us) / ($alone_us)")
    found[$1 deep_nodes]=$(calculate %.2f "($nodes) / ($alone_nodes)")
    found[$1 deep]="$count proven"
    [ "$count" -lt 3 ] ||
        found[$1 deep]+=", in <deep_time>× their time alone and <deep_nodes>× their nodes"
    found[$1 beside_flood]=$(solve_ten 0)
    for i in {1..3}; do post '/solve?time_limit_ms=100' "$(request 0 24)"; done >"$scratch/brief"
    stop_flood
    found[$1 overrun_ms]=$({
        { numbers total_us <"$scratch/brief" || true; } | awk '{ print $1 / 1000 - 100 }'
        numbers total_us <"$scratch/flood" | awk '{ print $1 / 1000 - 2000 }'
    } | sort -g | awk 'END { printf "%.1f", $1 }')
}

fairness_rows() {
    measure_both burst --threads 2
    measure_both beside_flood --threads 2
    compared_row "a 3×3 after its own client's burst of 1,000 hard requests" '<burst_ms> ms' \
        'under 100 ms' '<burst_ms> < 100'
    compared_row '4×4 while another client keeps the queue full' 'p99 <p99_ms> ms, <refused> refused' \
        'under 5 ms, none refused' '<p99_ms> < 5 && <refused> == 0'
    compared_row 'three full boards at 14 moves, in that state' '<deep>' \
        'all, in at most 3× and 1.2×' '<deep_proven> == 3 && <deep_time> <= 3 && <deep_nodes> <= 1.2'
    compared_row 'a batch of ten at 10 moves, in that state' '<beside_flood> proven' all \
        '<beside_flood> == 10'
    compared_row 'the same ten behind 100 hard items' '<behind_hard> proven' all '<behind_hard> == 10'
    compared_row 'the worst deadline overrun with the queue full' '<overrun_ms> ms' 'under 20 ms' \
        '<overrun_ms> < 20'
}
