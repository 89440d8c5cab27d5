# Prometheus alert rules, for nodes that are scraped as the job `crazy-eights`.
groups:
  - name: crazy-eights
    rules:
      - alert: CrazyEightsNodeDown
        expr: up{job="crazy-eights"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer. Its players move to any other node."

      - alert: CrazyEightsRedisFault
        expr: max by (cause) (crazy_eights_redis_fault) == 1
        for: 30s
        labels: {severity: critical}
        annotations:
          summary: "Redis has the fault {{ $labels.cause }}. /readyz says what to do."

      - alert: CrazyEightsNoReplicaLeft
        expr: max(crazy_eights_redis_unreplicated) == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Redis has no replica left. Play goes on, but a failover would lose moves. Start one.

      - alert: CrazyEightsRedisFilling
        expr: max(crazy_eights_redis_memory_ratio) >= 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Redis is {{ $value | humanizePercentage }} full. Raise its maxmemory, or lower --retention-days."

      - alert: CrazyEightsNewTablesRefused
        expr: max(crazy_eights_redis_memory_ratio) >= 0.9
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Redis is too full for all but the games in play. Raise its maxmemory.

      - alert: CrazyEightsRedisSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(crazy_eights_commit_seconds_bucket[5m]))) > 0.1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Storing a move is slow. Unless the nodes are overloaded too, look at Redis's CPU and disk.

      - alert: CrazyEightsNodeOverloaded
        expr: histogram_quantile(0.9, sum by (le, instance) (rate(crazy_eights_loop_lag_seconds_bucket[5m]))) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is running late. Add a node."

      - alert: CrazyEightsBotsShortOfCpu
        expr: sum(rate(crazy_eights_bot_fallbacks_total[10m])) > 0.1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Expert often moves without its search. Leave it a spare core.

      - alert: CrazyEightsPlayersLimited
        expr: sum(rate(crazy_eights_refusals_total{code=~"rate_limited|4429"}[5m])) > 1
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: Players keep meeting the limits. Have `crazy-eights doctor` check that the proxy passes on their addresses.

      - alert: CrazyEightsShortOfFiles
        expr: process_open_fds{job="crazy-eights"} / process_max_fds{job="crazy-eights"} > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is near its limit on open files. Raise it, or add a node."
