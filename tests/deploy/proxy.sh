# shellcheck shell=bash
# Runs deploy/haproxy.cfg, unchanged, before two replicas in a network of the script's own. dnsmasq
# stands in for the name service of a Compose network.
source tests/deploy/common.sh
isolate

proxy=http://127.0.0.1:8000
replicas=(127.0.0.2 127.0.0.3)
declare -A pid_of

# The replicas have the settings that Compose gives them.
while read -r name value; do
    export "${name%:}=${value//\"/}"
done < <(grep '^ *MAXTILE_' deploy/compose.yaml)

echo 'nameserver 127.0.0.1' >"$scratch/resolv.conf"
mount --bind "$scratch/resolv.conf" /etc/resolv.conf
dnsmasq --no-daemon --conf-file=/dev/null --no-resolv --no-hosts --local=/maxtile/ \
    "${replicas[@]/#/--host-record=maxtile,}" >"$scratch/dnsmasq.log" 2>&1 &

# start_replica ADDRESS
start_replica() {
    start_server --host "$1" --port 8080 --threads 1 --access-log off
    # shellcheck disable=SC2034 # for the script that sources this
    pid_of[$1]=$SERVER_PID
}

# start_proxy HAPROXY_OPTION...
start_proxy() {
    haproxy -db "$@" >"$scratch/haproxy.log" 2>&1 &
    proxy_pid=$!
    wait_until get "$proxy/ready" "${proxy_options[@]}"
}
proxy_options=()

stop_proxy() {
    kill "$proxy_pid"
    wait "$proxy_pid" || true
}

# A replica that has solved something gets requests from the proxy.
is_in_use() {
    has_metric "http://$1:8080" maxtile_results_total
}
