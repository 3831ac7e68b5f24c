apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: topicrank
  annotations:
    # The service enforces its own limits as a body streams in.
    nginx.ingress.kubernetes.io/proxy-body-size: "0"
    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
spec:
  ingressClassName: nginx
  tls: [{hosts: [topicrank.example.com], secretName: topicrank-tls}]
  rules:
    - host: topicrank.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: topicrank, port: {name: http}}
