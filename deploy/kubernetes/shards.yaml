# Spreads each day's sitting over three pods. Apply it beside cronjob.yaml, which starts after these have ended,
# makes up for a shard that failed, asks the canary, gives the verdict and sends the news.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: drift-shards
spec:
  schedule: "17 0 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  startingDeadlineSeconds: 3600
  jobTemplate:
    spec:
      # Keep completions, parallelism and DRIFT_SHARDS equal.
      completionMode: Indexed
      completions: 3
      parallelism: 3
      # For each shard alone, so that one's failure does not stop the others.
      backoffLimitPerIndex: 2
      activeDeadlineSeconds: 36000
      template:
        spec:
          restartPolicy: Never
          terminationGracePeriodSeconds: 120
          automountServiceAccountToken: false
          containers:
            - name: drift
              image: model-drift:latest
              imagePullPolicy: IfNotPresent
              command: [sh, /usr/local/lib/node_modules/model-drift/deploy/kubernetes/run-in-clone.sh]
              env:
                - { name: DRIFT_SHARDS, value: "3" }
              envFrom:
                - secretRef: { name: drift }
              resources:
                requests: { cpu: 250m, memory: 512Mi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
