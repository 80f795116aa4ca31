apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: maxtile
  labels:
    app.kubernetes.io/name: maxtile
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      app.kubernetes.io/name: maxtile
