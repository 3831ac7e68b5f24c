# The job queue. It may forget nothing.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: topicrank-queue}
spec:
  serviceName: topicrank-queue
  selector:
    matchLabels: {app.kubernetes.io/component: queue}
  template:
    metadata:
      labels: {app.kubernetes.io/component: queue}
    spec:
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [--save, "", --appendonly, "yes", --appendfsync, always, --maxmemory, 2gb, --maxmemory-policy, noeviction]
          ports: [{name: redis, containerPort: 6379}]
          readinessProbe:
            tcpSocket: {port: redis}
          resources:
            requests: {cpu: 250m, memory: 3Gi}
            limits: {memory: 4Gi}
          volumeMounts: [{name: jobs, mountPath: /data}]
  volumeClaimTemplates:
    - metadata: {name: jobs}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 16Gi}
---
apiVersion: v1
kind: Service
metadata: {name: topicrank-queue}
spec:
  selector: {app.kubernetes.io/component: queue}
  ports: [{name: redis, port: 6379}]
