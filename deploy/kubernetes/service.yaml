apiVersion: v1
kind: Service
metadata:
  name: maxtile
  labels:
    app.kubernetes.io/name: maxtile
spec:
  selector:
    app.kubernetes.io/name: maxtile
  ports:
    - name: http
      port: 80
      targetPort: http
