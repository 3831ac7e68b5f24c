# Nothing goes in or out, except name look-ups and the calls below.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: {name: topicrank}
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: topicrank}
  policyTypes: [Ingress, Egress]
  ingress:
    - from: [{podSelector: {matchLabels: {app.kubernetes.io/name: topicrank}}}]
      ports: [{port: 6379}]
    - from:
        - namespaceSelector:
            matchExpressions:
              - {key: kubernetes.io/metadata.name, operator: In, values: [gateway, monitoring]}
      ports: [{port: 8000}]
  egress:
    - to: [{podSelector: {matchLabels: {app.kubernetes.io/name: topicrank}}}]
      ports: [{port: 6379}]
    - to: [{namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: kube-system}}}]
      ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
