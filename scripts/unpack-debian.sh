#!/bin/sh
# unpack-debian.sh FOLDER PACKAGE...
# Unpacks Debian's packages, and the libraries that this machine lacks for them. It needs no root.
set -eu

root=$1
shift
packages=$*
downloads=$root/downloads
mkdir -p "$downloads/lists/partial" "$downloads/archives/partial"
set -- -qq -o Debug::NoLocking=1 -o Dir::State::Lists="$downloads/lists" -o Dir::Cache="$downloads"
apt-get "$@" update || true # an unrelated source may be down
apt-get "$@" install --download-only --reinstall --no-install-recommends $packages
for package in "$downloads"/archives/*.deb; do dpkg-deb --extract "$package" "$root"; done
rm -r "$downloads"
