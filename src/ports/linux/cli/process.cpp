#include "cli/process.hpp"

#include <malloc.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

namespace sg {

void prepare_process() {
    // A write past a file-size limit must fail, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    // Blocks of this size go back to the system when freed. By default, glibc keeps tens of megabytes of old
    // pictures in each thread's heap.
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

void survive_closed_output() {
    std::signal(SIGPIPE, SIG_IGN);
}

void show_fatal_error(const std::string& /*message*/) {}

int allow_open_files(int wanted) {
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const rlim_t granted = std::min(static_cast<rlim_t>(wanted), files.rlim_max);
    files.rlim_cur = std::max(files.rlim_cur, granted);
    setrlimit(RLIMIT_NOFILE, &files);
    return static_cast<int>(granted);
}

}  // namespace sg
