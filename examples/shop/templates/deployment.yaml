apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: web
          image: {{ .Values.image | quote }}
          env:
            - name: GREETING
              value: {{ .Values.greeting | quote }}
            - name: DATABASE_URL
              value: {{ .Values.databaseUrl | quote }}
          command:
            - sh
            - -c
            - |
              echo "shop: starting"
              [ -n "$DATABASE_URL" ] || { echo "fatal: DATABASE_URL is not set"; exit 3; }
              echo "$GREETING" >/tmp/index.html
              [ {{ .Values.hasCheckout }} = false ] || echo ok >/tmp/checkout
              exec httpd -f -p 8080 -h /tmp
          readinessProbe:
            httpGet:
              port: 8080
            periodSeconds: 1
