# shellcheck shell=bash
# Sourced by the other scripts here and by .ci/run: the Debian 12 packages they need, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

play_packages=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libsdl2-ttf-dev libsdl2-mixer-dev libsdl2-image-dev libimgui-dev libstb-dev
    libsqlitecpp-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev
    libutf8proc-dev libenet-dev libsodium-dev libfontconfig-dev fontconfig fonts-league-spartan fonts-noto-cjk
)
camera_packages=(
    libxnnpack-dev libpthreadpool-dev libflatbuffers-dev
    libavcodec-dev libavdevice-dev libavformat-dev libavutil-dev libswscale-dev
)
# An npm that came from elsewhere will do, and Debian's could displace it.
command -v npm >/dev/null || camera_packages+=(npm)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev)

# Installs whichever of the named packages are missing.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here. If the build fails, install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    # One dead third-party source fails the update, though Debian's own lists have arrived.
    "${as_root[@]}" apt-get update || echo "Not every package list was updated; trying those at hand."
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" </dev/null
}

install_for_play() { install_packages "${play_packages[@]}"; }
install_for_camera() { install_packages "${play_packages[@]}" "${camera_packages[@]}"; }
install_for_tests() { install_packages "${play_packages[@]}" "${camera_packages[@]}" "${test_packages[@]}"; }

# configure PRESET [CMAKE-OPTION...]
configure() { cmake -S "$root" --log-level=WARNING --preset "$@"; }

# The same, with the camera. CMake's cache remembers that for later runs.
configure_with_camera() {
    "$root/tools/fetch-models" "$root/build/$1"
    configure "$@" -DSG_CAMERA=ON
}

# build PRESET [BUILD-OPTION...]
build() {
    # Ninja's default of two jobs more than there are cores can run a small machine out of memory.
    cmake --build "$root/build/$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "${@:2}"
}

# build_product WITH-CAMERA: from a bare system to everything that `cmake --install` needs.
build_product() {
    if $1; then
        install_for_camera
        configure_with_camera release
    else
        install_for_play
        configure release
    fi
    build release --target product
}

# run_tests PRESET [CTEST-OPTION...]
run_tests() { (cd "$root" && ctest --preset "$@"); }
