# Installs and builds a checkout when it is out of date. `cas` sources this on every run, so the
# common case starts no process. Progress goes to stderr: stdout belongs to the command.
case $0 in *bootstrap.sh) root=$(dirname "$0")/.. ;; esac

cas_is_built() {
  stamp=$root/dist/.fresh
  [ -f "$stamp" ] && . "$stamp"
}

cas_install() {
  wanted=$(cksum <pnpm-lock.yaml)
  [ "$(cat node_modules/.installed 2>/dev/null || true)" = "$wanted" ] && return

  echo 'cas: installing dependencies.'
  unset npm_config_global npm_config_prefix npm_config_omit NODE_ENV
  # Ahead of `prepare`, npm has filled node_modules in its own way.
  [ -d node_modules/.pnpm ] || rm -rf node_modules
  if ! output=$(CI=true npm exec --yes -- pnpm@12.31.0 install --frozen-lockfile 2>&1); then
    printf '%s\n' "$output" | tail -n 40
    echo 'cas: the install failed. It needs the npm registry.'
    exit 1
  fi
  echo "$wanted" >node_modules/.installed
}

cas_bootstrap() (
  set -e
  cd "$root"
  if ! node -e 'process.exit(+(parseInt(process.versions.node) < 26))'; then
    echo 'cas: this needs Node.js 26 or later, from https://nodejs.org'
    exit 1
  fi
  # One process does the work, and the others wait for it. The link names its owner.
  until ln -s "$$" .bootstrap.lock 2>/dev/null; do
    [ -w . ] || { echo "cas: $PWD has to be built, and you may not write there."; exit 1; }
    holder=$(readlink .bootstrap.lock) && ! kill -0 "$holder" 2>/dev/null && rm -f .bootstrap.lock
    sleep 0.2
  done
  trap 'rm -f .bootstrap.lock' EXIT
  root=.
  cas_is_built && exit
  cas_install
  node_modules/.bin/tsx scripts/build/main.ts
)

if ! cas_is_built; then
  # Not part of an `||` list, where `set -e` would be ignored.
  cas_bootstrap >&2 </dev/null
  [ $? = 0 ] || exit 1
fi
