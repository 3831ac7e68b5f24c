apiVersion: apps/v1
kind: Deployment
metadata: {name: topicrank-worker}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: {app.kubernetes.io/component: worker}
    spec:
      terminationGracePeriodSeconds: 70
      containers:
        - name: worker
          image: topicrank-service
          args: [worker]
          envFrom: [{configMapRef: {name: topicrank}}]
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 5Gi}  # Two workers may each use 2 GiB.
          volumeMounts: [{name: scratch, mountPath: /scratch}]
      volumes: [{name: scratch, emptyDir: {}}]  # The image's TMPDIR, on the node's disk.
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: topicrank-worker}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: topicrank-worker}
  minReplicas: 1
  maxReplicas: 20
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 60}}
