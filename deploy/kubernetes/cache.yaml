# The result cache. It may forget anything.
apiVersion: apps/v1
kind: Deployment
metadata: {name: topicrank-cache}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: cache}
  template:
    metadata:
      labels: {app.kubernetes.io/component: cache}
    spec:
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [--save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
          ports: [{name: redis, containerPort: 6379}]
          readinessProbe:
            tcpSocket: {port: redis}
          resources:
            requests: {cpu: 100m, memory: 384Mi}
            limits: {memory: 384Mi}
---
apiVersion: v1
kind: Service
metadata: {name: topicrank-cache}
spec:
  selector: {app.kubernetes.io/component: cache}
  ports: [{name: redis, port: 6379}]
