# shellcheck shell=bash disable=SC2154,SC2034 # tests/service/bench/run sources this, and shares the variables
# How soon abandoned work stops, on two workers.

# Shuts the server down, and prints how many milliseconds that took.
time_shutdown() {
    local start_ms
    start_ms=$(now_ms)
    kill "$SERVER_PID"
    wait "$SERVER_PID"
    calculate %.0f "$(now_ms) - $start_ms"
}

# An 8×8 board on which no move merges, and the longest path that it may take.
measure_replays() {
    local board path
    board=$(awk 'BEGIN { for (i = 0; i < 64; i++) printf "%s%d", i ? "," : "", 2 ^ (1 + (i + int(i / 8)) % 2) }')
    path=$(printf 'LR%.0s' {1..1953})
    send_from_many 200 /replay "{\"board\":[$board],\"path\":\"$path\"}"
    hang_up
    time_shutdown >"$scratch/ms"
    found[$1 replays_ms]=$(<"$scratch/ms")
}

# Twelve batches of 1,000 full 7×7 boards, each of which asks for as much as it can.
abandon_batches() {
    local batch
    batch=$(awk 'BEGIN { srand(1); for (i = 0; i < 49000; i++)
        printf "%s%d", !i ? "[[[" : i % 7 ? "," : i % 49 ? "],[" : "]],[[", 2 ^ (1 + int(rand() * 10))
        print "]]]" }')
    send_from_many 12 '/batch?first_moves=true&max_moves=unlimited&time_limit_ms=60000' "$batch"
    hang_up
}

measure_batches() {
    local before deadline=$((SECONDS + 30))
    abandon_batches
    before=$(cpu_ticks "$SERVER_PID")
    until [ "$(metric connections)" -eq 1 ] || [ "$SECONDS" -ge "$deadline" ]; do sleep 0.1; done
    found[$1 batches_cpu_ms]=$((($(cpu_ticks "$SERVER_PID") - before) * 1000 / $(getconf CLK_TCK)))
    abandon_batches
    time_shutdown >"$scratch/ms"
    found[$1 batches_ms]=$(<"$scratch/ms")
}

stop_rows() {
    measure_both replays --threads 2
    measure_both batches --threads 2
    compared_row 'a shutdown with 200 abandoned replays and no grace' '<replays_ms> ms' 'under 1 s' \
        '<replays_ms> < 1000'
    compared_row 'twelve abandoned batches of 1,000 hard 7×7 boards' \
        '<batches_cpu_ms> ms of CPU afterwards' 'under 0.3 s' '<batches_cpu_ms> < 300'
    compared_row 'a shutdown with those' '<batches_ms> ms' 'under 0.3 s' '<batches_ms> < 300'
}
