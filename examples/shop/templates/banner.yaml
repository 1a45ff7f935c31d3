{{- if .Values.banner }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-banner
data:
  text: {{ .Values.banner | quote }}
{{- end }}
