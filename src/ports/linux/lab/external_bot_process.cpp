#include "lab/arena/external_bot_process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <thread>

namespace sg::lab {
namespace {

void close_end(int& end) {
    if (end >= 0) close(end);
    end = -1;
}

bool ready_by(int end, short event, Deadline deadline) {
    pollfd watched{end, event, 0};
    while (true) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
        const int ready = poll(&watched, 1, std::max(0, static_cast<int>(left.count())));
        if (ready >= 0 || errno != EINTR) return ready > 0;
    }
}

// A `group` of 0 starts a new process group.
pid_t spawn_shell(std::string command, int input, int output, pid_t group) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    posix_spawnattr_setpgroup(&attributes, group);
    std::string shell = "sh";
    std::string flag = "-c";
    const std::array<char*, 4> arguments{shell.data(), flag.data(), command.data(), nullptr};
    pid_t pid = 0;
    const int error = posix_spawn(&pid, "/bin/sh", &files, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start /bin/sh");
    return pid;
}

}  // namespace

struct Pipe {
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot open a pipe");
        read_end = ends[0];
        write_end = ends[1];
    }
    Pipe(const Pipe&) = delete;
    ~Pipe() {
        close_end(read_end);
        close_end(write_end);
    }

    int read_end = -1;
    int write_end = -1;
};

// On destruction, kills and reaps a process group, including any children that the bot started.
struct Group {
    Group() = default;
    Group(const Group&) = delete;
    ~Group() {
        if (id <= 0) return;
        kill(-id, SIGKILL);
        while (waitpid(-id, nullptr, 0) > 0 || errno == EINTR) {
        }
    }

    pid_t id = 0;
};

struct BotProcess::Handles {
    Pipe watchdog_pipe;  // when it closes, a watchdog process kills the bot
    Pipe input;          // we keep its read end open too, so that a write never raises SIGPIPE
    Pipe output;
    Group group;
    pid_t pid = 0;
};

BotProcess::BotProcess(const std::string& command) : handles_(std::make_unique<Handles>()) {
    // Adopt the bot's orphaned children so that we can reap them. A container's init may never do so.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    // A watchdog process kills the group when our end of this pipe closes, even if we die by SIGKILL.
    handles_->group.id =
        spawn_shell("read -r line; kill -s KILL 0", handles_->watchdog_pipe.read_end, STDERR_FILENO, 0);
    handles_->pid =
        spawn_shell(command, handles_->input.read_end, handles_->output.write_end, handles_->group.id);
    close_end(handles_->output.write_end);
}

BotProcess::~BotProcess() = default;

bool BotProcess::send(std::string_view text, Deadline deadline) const {
    return ready_by(handles_->input.write_end, POLLOUT, deadline) &&
           write(handles_->input.write_end, text.data(), text.size()) == std::ssize(text);
}

BotProcess::ReadResult BotProcess::receive(std::string& text, Deadline deadline) const {
    if (!ready_by(handles_->output.read_end, POLLIN, deadline)) return ReadResult::TimedOut;
    std::array<char, 512> chunk{};
    const ssize_t size = read(handles_->output.read_end, chunk.data(), chunk.size());
    if (size <= 0) return ReadResult::End;
    text.append(chunk.data(), size);
    return ReadResult::Text;
}

bool BotProcess::has_unread_input() const {
    return ready_by(handles_->input.read_end, POLLIN, Deadline::clock::now());
}

void BotProcess::ask_to_exit(Deadline deadline) {
    close_end(handles_->input.write_end);
    ending(deadline);
}

std::optional<std::string> BotProcess::ending(Deadline deadline) const {
    siginfo_t info{};
    while (waitid(P_PID, handles_->pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid == 0 &&
           Deadline::clock::now() < deadline)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (info.si_pid == 0) return std::nullopt;
    if (info.si_code == CLD_EXITED) return fmt::format("exited with status {}", info.si_status);
    return fmt::format("was killed by signal {}", info.si_status);
}

}  // namespace sg::lab
