# Does what the schedule owes, once a day, in a fresh clone of the project.
# The secret `drift` holds DRIFT_REPOSITORY, DRIFT_KEY, the vendors' keys and the channels' addresses.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: drift
spec:
  schedule: "17 12 * * *"
  timeZone: Etc/UTC
  concurrencyPolicy: Forbid
  # With the deadline below, this keeps a late start clear of the shards' hours.
  startingDeadlineSeconds: 3600
  jobTemplate:
    spec:
      backoffLimit: 2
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
              envFrom:
                - secretRef: { name: drift }
              resources:
                requests: { cpu: 250m, memory: 512Mi }
              securityContext:
                runAsNonRoot: true
                allowPrivilegeEscalation: false
