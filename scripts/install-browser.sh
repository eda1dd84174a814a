#!/bin/sh
# Makes sure that the browser tests have a Chromium. `make test` runs it with .venv/bin on PATH.
# Debian's build comes first, because Playwright's download is blocked on some networks.
set -eu

[ -z "${GRIDHALL_BROWSER:-}" ] || exit 0
for name in chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable chrome; do
    if command -v "$name" >/dev/null; then exit 0; fi
done

# Without a CJK font, Chinese and Japanese are drawn as narrow boxes, and fit where they would not.
packages="chromium-headless-shell fonts-dejavu-core fonts-wqy-microhei"

install_from_debian() {
    apt-get -qq update || true # an unrelated source may be down
    DEBIAN_FRONTEND=noninteractive apt-get -qq install --no-install-recommends $packages >/dev/null
}

# Without root, apt can still download Chromium and the libraries that this machine lacks.
unpack_from_debian() {
    root=$PWD/.venv/chromium
    "$(dirname "$0")/unpack-debian.sh" "$root" $packages

    cat >"$root/fonts.conf" <<'END'
<fontconfig>
  <dir>/usr/share/fonts</dir>
  <dir prefix="relative">usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
  <include ignore_missing="yes">/etc/fonts/conf.d</include>
</fontconfig>
END
    cat >.venv/bin/chromium-headless-shell <<'END'
#!/bin/sh
root=$(dirname "$0")/../chromium
for folder in "$root"/lib/*-linux-* "$root"/usr/lib/*-linux-* "$root"/usr/lib/*-linux-*/pulseaudio; do
    LD_LIBRARY_PATH=$folder${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
done
export LD_LIBRARY_PATH FONTCONFIG_FILE="$root/fonts.conf"
exec "$root/usr/lib/chromium/chromium-headless-shell" "$@"
END
    chmod +x .venv/bin/chromium-headless-shell
}

if grep -qsx 'ID=debian' /etc/os-release; then
    echo "Installing Debian's Chromium for the browser tests"
    if [ "$(id -u)" = 0 ]; then install_from_debian; else unpack_from_debian; fi
elif ! playwright install chromium; then
    echo "The tests need a browser. Install Chromium or Chrome, or set GRIDHALL_BROWSER to one." >&2
    exit 1
fi
