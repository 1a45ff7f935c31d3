# Writes the files that the cluster starts from into $STATE: its image, credentials and settings.
# Containers get plain cgroups, never systemd's: that works on cgroup v1 and v2, and with no systemd.

# One busybox layer under several names; localhost/app:1..3 give an upgrade something to change.
build_image() {
  local dir=$STATE/image layer
  mkdir -p "$dir"/root/{bin,tmp} && cp "$(find "$DEBIAN" -type f -path '*/bin/busybox' -print -quit)" "$dir/root/bin/"
  chmod 1777 "$dir/root/tmp"
  for applet in $("$dir/root/bin/busybox" --list); do [[ -e $dir/root/bin/$applet ]] || ln -s busybox "$dir/root/bin/$applet"; done
  tar -C "$dir/root" -cf "$dir/layer.tar" .
  layer=$(sha256sum "$dir/layer.tar" | cut -d' ' -f1)
  cat >"$dir/config.json" <<JSON
{"architecture":"$(dpkg --print-architecture)","os":"linux","rootfs":{"type":"layers","diff_ids":["sha256:$layer"]},
 "config":{"Env":["PATH=/bin"],"Cmd":["sh","-c","trap 'exit 0' TERM; sleep 2147483647 & wait"]}}
JSON
  echo '[{"Config":"config.json","Layers":["layer.tar"],"RepoTags":["localhost/pause:1","localhost/app:1","localhost/app:2","localhost/app:3"]}]' >"$dir/manifest.json"
  tar -C "$dir" -cf "$STATE/image.tar" manifest.json config.json layer.tar
}

write_config() {
  cd "$STATE" || return
  openssl req -x509 -newkey rsa:2048 -nodes -days 30 -subj /CN=admin/O=system:masters -keyout tls.key -out tls.crt \
    -addext "subjectAltName=IP:127.0.0.1,IP:$NODE_IP,IP:10.96.0.1,DNS:localhost" 2>/dev/null
  openssl rsa -in tls.key -pubout -out tls.pub 2>/dev/null
  local token; token=$(openssl rand -hex 16)
  echo "$token,admin,admin,system:masters" >tokens.csv
  cat >kubeconfig <<YAML
apiVersion: v1
kind: Config
current-context: test
clusters: [{name: test, cluster: {server: "https://127.0.0.1:6443", certificate-authority-data: $(base64 -w0 tls.crt)}}]
users: [{name: admin, user: {token: "$token"}}]
contexts: [{name: test, context: {cluster: test, user: admin}}]
YAML
  chmod 600 kubeconfig
  mkdir -p cni
  cat >cni/pods.conflist <<JSON
{"cniVersion":"1.0.0","name":"pods","plugins":[{"type":"bridge","bridge":"pods0",
 "ipam":{"type":"host-local","subnet":"10.244.0.0/22","gateway":"$NODE_IP","dataDir":"$STATE/ipam"}}]}
JSON
  cat >containerd.toml <<TOML
version = 2
root = "$STATE/containerd"
[plugins."io.containerd.internal.v1.opt"]
path = "$STATE/opt"
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "localhost/pause:1"
restrict_oom_score_adj = true
disable_apparmor = true
disable_hugetlb_controller = true
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
options = { SystemdCgroup = false }
[plugins."io.containerd.grpc.v1.cri".cni]
bin_dir = "$DEBIAN/usr/lib/cni"
conf_dir = "$STATE/cni"
TOML
  cat >kubelet.yaml <<YAML
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
address: $NODE_IP
authentication: {anonymous: {enabled: false}, webhook: {enabled: false}, x509: {clientCAFile: $STATE/tls.crt}}
authorization: {mode: AlwaysAllow}
cgroupDriver: cgroupfs
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
makeIPTablesUtilChains: false
oomScoreAdj: 0
maxPods: 250
resolvConf: ""
clusterDNS: [10.96.0.10]
podLogsDir: $STATE/pod-logs
volumePluginDir: $STATE/volume-plugins
evictionHard: {memory.available: 100Mi}
imageGCHighThresholdPercent: 100
imageGCLowThresholdPercent: 99
YAML
}
