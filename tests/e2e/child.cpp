#include "e2e/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

namespace sg {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (std::string& each : strings) pointers.push_back(each.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> variables_with(Environment chosen, const std::filesystem::path& home) {
    chosen.merge(headless_environment());
    chosen.insert({{"XDG_DATA_HOME", home}, {"XDG_CONFIG_HOME", home}});
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string entry = *inherited;
        chosen.emplace(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));
    }
    // AddressSanitizer would refuse to come second to a preloaded library.
    chosen["ASAN_OPTIONS"] += ":verify_asan_link_order=0";
    std::vector<std::string> variables;
    for (const auto& [name, value] : chosen) variables.emplace_back(name).append("=").append(value);
    return variables;
}

}  // namespace

std::filesystem::path beside_tests(const std::string& name) {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path() / name;
}

Child::Child(const std::string& program, Arguments arguments, Environment changes) {
    arguments.insert(arguments.begin(), beside_tests(program));
    std::vector<std::string> variables = variables_with(std::move(changes), home_.path());
    // Unlike a pipe, a socket can be written to without SIGPIPE after the child has died.
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw std::system_error(errno, std::generic_category(), "socketpair");
    socket_ = ends[0];

    posix_spawn_file_actions_t actions{};
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (home_ / "stderr").c_str(), O_WRONLY | O_CREAT,
                                     0600);
    // The loader splits LD_PRELOAD at spaces, so from here it can be given a path that has none.
    posix_spawn_file_actions_addchdir_np(&actions, beside_tests("").c_str());
    const int error = posix_spawn(&pid_, arguments[0].c_str(), &actions, nullptr,
                                  pointers_to(arguments).data(), pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error == 0) return;
    close(socket_);
    throw std::system_error(error, std::generic_category(), arguments[0]);
}

Child::~Child() {
    if (pid_ != 0) {
        ::kill(pid_, SIGKILL);
        waitpid(pid_, nullptr, 0);
    }
    close(socket_);
}

void Child::write_line(const std::string& line) const {
    if (send(socket_, (line + '\n').c_str(), line.size() + 1, MSG_NOSIGNAL) < 0)
        throw std::runtime_error("the program ended before '" + line + "': " + errors());
}

std::optional<std::string> Child::read_line() {
    while (unread_.find('\n') == std::string::npos)
        if (!read_more()) return std::nullopt;
    std::string line = unread_.substr(0, unread_.find('\n'));
    unread_.erase(0, line.size() + 1);
    return line;
}

bool Child::has_output() const {
    pollfd output{.fd = socket_, .events = POLLIN};
    return !unread_.empty() || poll(&output, 1, 0) > 0;
}

Ending Child::finish() {
    shutdown(socket_, SHUT_WR);
    while (read_more()) {
    }
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), unread_, errors()};
}

Ending Child::kill() {
    if (pid_ == 0) throw std::logic_error("the program has already ended");
    ::kill(pid_, SIGKILL);
    return finish();
}

bool Child::read_more() {
    // Each wait is bounded, and not the whole visit, so that a long test also passes on a slow machine.
    constexpr int longest_silence_ms = 120'000;
    pollfd output{.fd = socket_, .events = POLLIN};
    if (poll(&output, 1, longest_silence_ms) <= 0)
        throw std::runtime_error("the program has stopped answering: " + errors());
    std::array<char, 4096> bytes{};
    const ssize_t count = read(socket_, bytes.data(), bytes.size());
    if (count > 0) unread_.append(bytes.data(), count);
    return count > 0;
}

}  // namespace sg
