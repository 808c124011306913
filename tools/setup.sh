# shellcheck shell=bash
# Sourced by the other scripts here and by .ci/run: the Debian packages they need, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

play_packages=(
    g++ cmake ninja-build pkg-config libebur128-dev libvorbis-dev
    libsdl2-dev libsdl2-mixer-dev libsdl2-image-dev libimgui-dev libstb-dev
    libsqlitecpp-dev libsqlite3-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libfmt-dev
    libutf8proc-dev libsodium-dev libfontconfig-dev fontconfig fonts-league-spartan fonts-noto-cjk
    libfreetype-dev libharfbuzz-dev libfribidi-dev libpixman-1-dev librsvg2-dev
    libssl-dev ca-certificates
)
# Debian 12's default Boost is too old.
if grep -qsx VERSION_CODENAME=bookworm /etc/os-release; then
    play_packages+=(libboost1.81-dev)
else
    play_packages+=(libboost-dev)
fi
camera_packages=(
    libxnnpack-dev libpthreadpool-dev libflatbuffers-dev
    libavcodec-dev libavdevice-dev libavformat-dev libavutil-dev libswscale-dev
)
# An npm that came from elsewhere will do, and Debian's could displace it.
command -v npm >/dev/null || camera_packages+=(npm)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev fonts-noto-core fonts-noto-color-emoji)

# A build for another platform compiles its libraries from these source packages. It keeps them, and any toolchain that
# Debian lacks, in the user's cache.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/second-guess
cross_packages=(dpkg-dev make tcl)
web_packages=(python3 libharfbuzz-bin fonts-noto-core fonts-symbola)
cross_sources=(
    libsdl2 libsdl2-image libsdl2-mixer freetype harfbuzz fribidi pixman:upstream
    sqlite3 sqlitecpp imgui libsodium:upstream utf8proc fmtlib
)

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

# configure_cross PRESET [CMAKE-OPTION...]: for another platform. The sounds come from this system's own build.
configure_cross() {
    install_packages "${play_packages[@]}" "${cross_packages[@]}"
    "$root/tools/fetch-sources" "$cache/sources" "${cross_sources[@]}"
    configure release
    build release --target sg_assets
    configure "$@" -DSG_SOURCES="$cache/sources" -DSG_SOUNDS="$root/build/release/share/second-guess/sound"
}

# Uses the emcc on the path, or else installs Emscripten from conda-forge in the user's cache. Debian's is too old.
use_emscripten() {
    command -v emcc >/dev/null && return
    if [[ ! -x $cache/binaryen/bin/wasm-opt ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The browser build needs Emscripten 4. Put its emcc on the path, or install micromamba."
            return 1
        fi
        local create=(micromamba create --yes --quiet --override-channels --channel conda-forge --prefix)
        "${create[@]}" "$cache/emscripten" emscripten=4.0.9
        # That package comes with a Binaryen of another version than it needs.
        "${create[@]}" "$cache/binaryen" binaryen=121
    fi
    # Last on the path, so that its own clang and node displace nothing.
    export PATH=$PATH:$cache/emscripten/bin EM_BINARYEN_ROOT=$cache/binaryen
}

# From a bare system to the folder build/web, and the server that can offer it.
build_web() {
    install_packages "${web_packages[@]}"
    use_emscripten
    configure_cross web --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
        -DSG_WERROR="${SG_WERROR:-OFF}"
    build web-objects
    build release --target second-guess-server
}

# run_tests PRESET [CTEST-OPTION...]
run_tests() { (cd "$root" && ctest --preset "$@"); }
