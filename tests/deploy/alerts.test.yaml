# For `promtool test rules`. Each test lists all that fires, so it also shows what stays quiet.
rule_files: [../../deploy/monitoring/alerts.yaml]

tests:
  - name: a healthy service, in which one replica drains and restarts
    interval: 1m
    input_series:
      - { series: 'up{job="maxtile",instance="a"}', values: 1x10 0x2 1x60 }
      - { series: 'up{job="maxtile",instance="b"}', values: 1x75 }
      - { series: 'maxtile_build_info{job="maxtile",instance="a",version="1"}', values: 1x75 }
      - { series: 'maxtile_build_info{job="maxtile",instance="b",version="1"}', values: 1x75 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/solve",status="200"}', values: 0+100x75 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/solve",status="503"}', values: 0x75 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/ready",status="503"}', values: 0x9 4x65 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="1"}', values: 0+95x75 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="2.5"}', values: 0+100x75 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="+Inf"}', values: 0+100x75 }
      - { series: 'maxtile_log_lines_dropped_total{job="maxtile",instance="a"}', values: 0x75 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[75m])', eval_time: 75m }

  - name: one replica goes, and then the other
    interval: 1m
    input_series:
      - { series: 'up{job="maxtile",instance="a"}', values: 1 0x20 }
      - { series: 'up{job="maxtile",instance="b"}', values: 1x9 stale }
      - { series: 'maxtile_build_info{job="maxtile",instance="a",version="1"}', values: 1 stale }
      - { series: 'maxtile_build_info{job="maxtile",instance="b",version="1"}', values: 1x9 stale }
    promql_expr_test:
      - expr: &firing count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 7m
        exp_samples: [{ labels: '{alertname="MaxtileReplicaDown"}', value: 1 }]
      - expr: *firing
        eval_time: 13m
        exp_samples:
          - { labels: '{alertname="MaxtileReplicaDown"}', value: 1 }
          - { labels: '{alertname="MaxtileDown"}', value: 1 }
    alert_rule_test:
      - alertname: MaxtileReplicaDown
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: maxtile, instance: a }
            exp_annotations:
              summary: a does not answer.
              description: Read its log, and see whether it was killed for its memory.

  - name: a pod that is scraped for its annotations goes down, long after another program's pod
    interval: 1m
    input_series:
      - series: up{job="kubernetes-pods",app_kubernetes_io_name="maxtile",instance="a"}
        values: 1x19 0x20
      - series: maxtile_build_info{job="kubernetes-pods",app_kubernetes_io_name="maxtile",instance="a",version="1"}
        values: 1x19 stale
      - series: up{job="kubernetes-pods",app_kubernetes_io_name="other",instance="b"}
        values: 0x40
    promql_expr_test:
      - { expr: *firing, eval_time: 19m }
      - expr: *firing
        eval_time: 26m
        exp_samples:
          - { labels: '{alertname="MaxtileReplicaDown"}', value: 1 }
          - { labels: '{alertname="MaxtileDown"}', value: 1 }

  - name: the first burst of refusals
    interval: 1m
    input_series:
      - &up { series: 'maxtile_build_info{job="maxtile",instance="a",version="1"}', values: 1x75 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/solve",status="503"}', values: 0x4 30x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 6m
        exp_samples: [{ labels: '{alertname="MaxtileRefusing"}', value: 1 }]
      - { expr: *firing, eval_time: 20m }

  - name: lasting overload, which probes do not dilute
    interval: 1m
    input_series:
      - *up
      - { series: 'maxtile_requests_total{job="maxtile",route="/ready",status="200"}', values: 0+120x20 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/solve",status="200"}', values: 0+10x20 }
      - { series: 'maxtile_requests_total{job="maxtile",route="/solve",status="503"}', values: 0+20x20 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="1"}', values: 0+8x20 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="2.5"}', values: 0+10x20 }
      - { series: 'maxtile_queue_wait_seconds_bucket{job="maxtile",le="+Inf"}', values: 0+10x20 }
    promql_expr_test:
      - expr: *firing
        eval_time: 15m
        exp_samples:
          - { labels: '{alertname="MaxtileRefusing"}', value: 1 }
          - { labels: '{alertname="MaxtileMostlyRefusing"}', value: 1 }
          - { labels: '{alertname="MaxtileBoardsWait"}', value: 1 }

  - name: a stuck rollout, and a log that nobody reads
    interval: 1m
    input_series:
      - *up
      - { series: 'maxtile_build_info{job="maxtile",instance="b",version="2"}', values: 1x75 }
      - { series: 'maxtile_log_lines_dropped_total{job="maxtile",instance="a"}', values: 0x27 9x47 }
    promql_expr_test:
      - expr: *firing
        eval_time: 30m
        exp_samples: [{ labels: '{alertname="MaxtileLogLinesDropped"}', value: 1 }]
      - expr: *firing
        eval_time: 65m
        exp_samples: [{ labels: '{alertname="MaxtileVersionsDiffer"}', value: 1 }]
