#include "store/rules/svg_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <string>

#include "store/files/folders.hpp"

namespace sg {
namespace {

std::string fault_of_exit(int status) {
    if (WIFSIGNALED(status))
        return WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGALRM ? "art_too_slow"
                                                                          : "art_too_complex";
    return fault_of(static_cast<DrawStatus>(WEXITSTATUS(status)));
}

// Returns the process id, or 0 if it could not start.
pid_t start_renderer(std::string renderer, std::string file, int output) {
    std::string program = asset_folder().parent_path().parent_path() / "lib/second-guess/draw-svg";
    const std::array<char*, 4> arguments{program.data(), renderer.data(), file.data(), nullptr};
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_adddup2(&streams, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawn(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    return error == 0 ? child : 0;
}

// The renderer is a process of its own, because a thread can be neither stopped nor given a memory limit.
DrawingAttempt run_renderer(const char* renderer, const std::filesystem::path& file,
                            const std::stop_token& stop) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return {.fault = "art_no_renderer"};
    const pid_t child = start_renderer(renderer, file, ends[1]);
    close(ends[1]);
    DrawingAttempt attempt{.fault = "art_no_renderer"};
    if (child != 0) {
        std::vector<std::uint8_t>& pixels = attempt.drawing.pixels;
        pixels.resize(std::size_t{4} * Drawing::side * Drawing::side);
        {
            const std::stop_callback on_stop(stop, [child] { kill(child, SIGKILL); });
            for (std::size_t have = 0; have < pixels.size();) {
                const ssize_t bytes = read(ends[0], pixels.data() + have, pixels.size() - have);
                if (bytes == 0 || (bytes < 0 && errno != EINTR)) break;
                if (bytes > 0) have += bytes;
            }
        }
        int status = 0;
        while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        }
        attempt.fault = fault_of_exit(status);
    }
    close(ends[0]);
    return attempt;
}

}  // namespace

DrawingAttempt draw_within_limits(const std::filesystem::path& file, const std::stop_token& stop) {
    DrawingAttempt full = run_renderer("full", file, stop);
    if (full.fault.empty()) return full;
    // Release 0.1.0 used the lenient renderer, which forgives broken XML and skips slow filters.
    DrawingAttempt lenient = run_renderer("lenient", file, stop);
    return lenient.fault.empty() ? std::move(lenient) : std::move(full);
}

}  // namespace sg
