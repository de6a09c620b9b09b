# Installs and builds a checkout when it is out of date. `cas` sources this on every run, so the
# common case starts no process. Progress goes to stderr: stdout belongs to the command.
case $0 in *bootstrap.sh) root=$(dirname "$0")/.. ;; esac

cas_is_built() {
  stamp=$root/dist/.fresh
  [ -f "$stamp" ] && . "$stamp"
}

cas_install() {
  # Native code has to be compiled again for another version of Node.
  abi=$(node -p 'process.versions.modules')
  wanted="$abi $(cksum <pnpm-lock.yaml)"
  installed=$(cat node_modules/.installed 2>/dev/null || true)
  [ "$installed" = "$wanted" ] && return
  [ -n "$installed" ] && [ "${installed%% *}" != "$abi" ] && rm -rf node_modules

  echo 'cas: installing dependencies. The first time this may compile SQLite, which takes a minute or two.'
  prefix=$(node -p 'path.resolve(process.execPath, "../..")')
  [ -f "$prefix/include/node/node.h" ] && export npm_config_nodedir="$prefix"
  unset npm_config_global npm_config_prefix npm_config_omit NODE_ENV
  # Ahead of `prepare`, npm has filled node_modules in its own way. Its SQLite need not be compiled again.
  binary=node_modules/better-sqlite3/build/Release/better_sqlite3.node
  kept=
  if [ ! -d node_modules/.pnpm ] && node -e "require('./$binary')" 2>/dev/null; then
    kept=$(mktemp)
    cp "$binary" "$kept"
    rm -rf node_modules
  fi
  if ! output=$(CI=true npm exec --yes -- pnpm@10.34.11 install --frozen-lockfile ${kept:+--ignore-scripts} 2>&1); then
    printf '%s\n' "$output" | tail -n 40
    echo 'cas: the install failed. It needs the npm registry and, to compile SQLite, make, python3 and a C++ compiler.'
    exit 1
  fi
  if [ -n "$kept" ]; then mkdir -p "${binary%/*}" && cp "$kept" "$binary" && rm "$kept"; fi
  echo "$wanted" >node_modules/.installed
}

cas_bootstrap() (
  set -e
  cd "$root"
  if ! node -e 'const [major, minor] = process.versions.node.split("."); process.exit(+(major * 1e3 + +minor < 20019))'; then
    echo 'cas: this needs Node.js 20.19 or later, from https://nodejs.org'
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
