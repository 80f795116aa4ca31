# Prometheus alert rules. Prometheus must scrape each replica directly, not through a proxy.
groups:
  - name: maxtile
    rules:
      # Every replica exports this series, and a failed scrape ends it. This works in any scrape job.
      - alert: MaxtileDown
        expr: absent(maxtile_build_info)
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: No replica of maxtile answers.
          description: A replica that refuses a setting says why in the last line of its log.

      # A replica that is down exports nothing, so only its labels say that it is maxtile: the job's
      # name, or the pod's label, which the usual scrape of annotated pods copies.
      - alert: MaxtileReplicaDown
        expr: up{job="maxtile"} == 0 or up{app_kubernetes_io_name="maxtile"} == 0
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} does not answer."
          description: Read its log, and see whether it was killed for its memory.

      # A replica's /ready gives 503 while it drains, which does not count as refusing work.
      - alert: MaxtileRefusing
        expr: sum by (job) (increase(maxtile_requests_total{status="503",route!="/ready"}[5m])) > 0
        labels:
          severity: warning
        annotations:
          summary: Requests were refused with 503 in the last 5 minutes.
          description: The log's code says why. If it is overloaded, add replicas.

      - alert: MaxtileMostlyRefusing
        expr: |
          sum by (job) (rate(maxtile_requests_total{status="503",route=~"/solve|/batch|/replay"}[5m]))
            / sum by (job) (rate(maxtile_requests_total{route=~"/solve|/batch|/replay"}[5m])) > 0.5
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: Over half of all work is refused with 503.
          description: Add replicas, or limit the client that sends it at the proxy.

      - alert: MaxtileBoardsWait
        expr: |
          histogram_quantile(0.9, sum by (job, le) (rate(maxtile_queue_wait_seconds_bucket[5m]))) > 1
        for: 10m
        labels:
          severity: warning
        annotations:
          summary: One board in ten waits over a second for a worker.
          description: Waiting counts against a request's time limit. Add replicas or processors.

      - alert: MaxtileLogLinesDropped
        expr: increase(maxtile_log_lines_dropped_total[5m]) > 0
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} loses log lines."
          description: Whatever reads its standard error is too slow, or has stopped.

      - alert: MaxtileVersionsDiffer
        expr: count by (job) (count by (job, version) (maxtile_build_info)) > 1
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: Replicas have run different versions for an hour.
          description: A rollout is stuck.
