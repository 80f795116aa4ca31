apiVersion: apps/v1
kind: Deployment
metadata:
  name: maxtile
  labels:
    app.kubernetes.io/name: maxtile
spec:
  # The autoscaler owns the replica count.
  selector:
    matchLabels:
      app.kubernetes.io/name: maxtile
  strategy:
    rollingUpdate:
      maxUnavailable: 0
      maxSurge: 1
  template:
    metadata:
      labels:
        app.kubernetes.io/name: maxtile
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # Otherwise Kubernetes sets MAXTILE_PORT to the URL of the Service named maxtile.
      enableServiceLinks: false
      # Longer than MAXTILE_DRAIN_DELAY_MS and MAXTILE_GRACE_MS together.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: maxtile
      containers:
        - name: maxtile
          image: maxtile:1.2.0
          env:
            # Requests still arrive while the pod's removal spreads through the cluster.
            - name: MAXTILE_DRAIN_DELAY_MS
              value: "5000"
            - name: MAXTILE_PROBE_LOG
              value: "off"
          ports:
            - name: http
              containerPort: 8080
          # The service fits its workers and its memory to these limits.
          resources:
            requests:
              cpu: "1"
              memory: 512Mi
            limits:
              cpu: "2"
              memory: 512Mi
          livenessProbe:
            httpGet:
              path: /health
              port: http
            periodSeconds: 10
            timeoutSeconds: 3
          readinessProbe:
            httpGet:
              path: /ready
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
