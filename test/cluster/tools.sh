# Installs the programs that the tests need into one cache folder, and puts them on the PATH.
# Nothing is installed system-wide. Source this file, then call the use_* functions that apply.

export STEADY_HELM_TEST_TOOLS=${STEADY_HELM_TEST_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/steady-helm}
export STEADY_HELM_TEST_HELM_3=${STEADY_HELM_TEST_HELM_3:-3.19.0}
export STEADY_HELM_TEST_HELM_4=${STEADY_HELM_TEST_HELM_4:-4.2.0}
TOOLS=$STEADY_HELM_TEST_TOOLS
DEBIAN=$TOOLS/debian
KUBERNETES_VERSION=1.34.3

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

conda_client() {
  local client
  for client in micromamba mamba conda; do command -v $client && return; done
  return 1
}

# use_conda FOLDER PACKAGE...
use_conda() {
  local prefix=$TOOLS/$1 client
  shift
  if [[ ! -e $prefix/.installed ]]; then
    client=$(conda_client) || fail "A conda client is needed to install $* from conda-forge, and none is on the PATH." \
      "Install micromamba (https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html)," \
      "or mamba or conda, and run this again."
    echo "Installing $* into $prefix" >&2
    rm -rf "$prefix" && mkdir -p "$TOOLS"
    "$client" create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >/dev/null ||
      fail "$client could not install $* from conda-forge."
    touch "$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# use_debian PACKAGE... unpacks packages without installing them, so that none starts a service.
use_debian() {
  local package download
  for package in "$@"; do
    [[ -e $DEBIAN/.installed-$package ]] && continue
    echo "Unpacking $package into $DEBIAN" >&2
    mkdir -p "$DEBIAN" && download=$(mktemp -d) && chmod 777 "$download"
    (cd "$download" && { apt-get download -qq "$package" 2>/dev/null || { apt-get update -qq && apt-get download -qq "$package"; }; }) ||
      fail "apt-get could not download $package. Run 'sudo apt-get update', and run this again."
    dpkg --extract "$download"/*.deb "$DEBIAN"
    rm -r "$download" && touch "$DEBIAN/.installed-$package"
  done
  PATH=$DEBIAN/usr/bin:$DEBIAN/usr/sbin:$PATH
}

use_node() { [[ $(node --version 2>/dev/null) == v24.* ]] || use_conda node-24 nodejs=24; }

use_actionlint() { use_conda actionlint-1.7.12 actionlint=1.7.12; }

use_helmfile() { use_conda helmfile-1.5.2 helmfile=1.5.2; }

# Helm 4 ends up first on the PATH; the tests pick a major by its folder.
use_clients() {
  use_conda "kubectl-$KUBERNETES_VERSION" "kubernetes-client=$KUBERNETES_VERSION"
  use_conda "helm-$STEADY_HELM_TEST_HELM_3" "kubernetes-helm=$STEADY_HELM_TEST_HELM_3"
  use_conda "helm-$STEADY_HELM_TEST_HELM_4" "kubernetes-helm=$STEADY_HELM_TEST_HELM_4"
  if has apt-get; then use_debian docker-registry; fi
  use_node
}

use_servers() {
  use_conda "kubernetes-$KUBERNETES_VERSION" "kubernetes-server=$KUBERNETES_VERSION" etcd
  use_conda act-0.2.87 act=0.2.87
  use_debian containerd runc busybox-static containernetworking-plugins
}
