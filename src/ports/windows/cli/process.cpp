#include "cli/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>

namespace sg {
namespace {

bool is_open(std::FILE* stream) {
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

}  // namespace

// The manifest makes UTF-8 the code page of arguments and file names.
void prepare_process() {
    // The game has no console of its own, so it prints to the one that it was started from, if any.
    const bool attached = AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* stream : {stdout, stderr}) {
        if (attached && !is_open(stream)) std::freopen("CONOUT$", "w", stream);
        if (is_open(stream)) _setmode(_fileno(stream), _O_BINARY);
    }
    static const UINT usual_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usual_code_page); });
}

// Windows has no SIGPIPE.
void survive_closed_output() {}

void show_fatal_error(const std::string& message) {
    if (!is_open(stderr)) MessageBoxA(nullptr, message.c_str(), "Second Guess", MB_ICONERROR);
}

// Windows does not count sockets as open files.
int allow_open_files(int wanted) {
    return wanted;
}

}  // namespace sg
