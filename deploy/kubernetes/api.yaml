apiVersion: apps/v1
kind: Deployment
metadata: {name: topicrank}
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: api}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app.kubernetes.io/component: api}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "8000"}
    spec:
      terminationGracePeriodSeconds: 70
      containers:
        - name: api
          image: topicrank-service
          ports: [{name: http, containerPort: 8000}]
          envFrom:
            - configMapRef: {name: topicrank}
            # Holds TOPICRANK_API_KEYS. It is required, since the Ingress exposes the service.
            - secretRef: {name: topicrank}
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          lifecycle:
            preStop:
              exec: {command: [sleep, "5"]}  # Until the gateway has stopped sending.
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 5Gi}  # Two workers may each use 2 GiB.
          volumeMounts: [{name: scratch, mountPath: /scratch}]
      volumes: [{name: scratch, emptyDir: {}}]  # The image's TMPDIR, on the node's disk.
---
apiVersion: v1
kind: Service
metadata: {name: topicrank}
spec:
  selector: {app.kubernetes.io/component: api}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: topicrank}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: topicrank}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: topicrank}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/component: api}
