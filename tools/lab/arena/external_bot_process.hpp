// Runs a shell command with piped input and output. Every wait has a deadline, and the process dies with us.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sg::lab {

using Deadline = std::chrono::steady_clock::time_point;

class BotProcess {
public:
    enum class ReadResult : std::uint8_t { Text, TimedOut, End };

    // Throws std::system_error if no shell can be started.
    explicit BotProcess(const std::string& command);

    // Writes up to PIPE_BUF bytes. Returns false if the pipe is still full at the deadline.
    bool send(std::string_view text, Deadline deadline) const;
    // Appends the next available output to `text`.
    ReadResult receive(std::string& text, Deadline deadline) const;
    bool has_unread_input() const;
    // Closes the process's input, and waits until the deadline for it to exit.
    void ask_to_exit(Deadline deadline);
    // How the process ended, such as "exited with status 1". Empty if it still runs at the deadline.
    std::optional<std::string> ending(Deadline deadline) const;

private:
    struct Pipe {
        Pipe();
        Pipe(const Pipe&) = delete;
        Pipe& operator=(const Pipe&) = delete;
        ~Pipe();

        int read_end = -1;
        int write_end = -1;
    };

    // On destruction, kills and reaps a process group, including any children that the bot started.
    struct Group {
        Group() = default;
        Group(const Group&) = delete;
        Group& operator=(const Group&) = delete;
        ~Group();

        pid_t id = 0;
    };

    Pipe watchdog_pipe_;  // when it closes, a watchdog process kills the bot
    Pipe input_;          // we keep its read end open too, so that a write never raises SIGPIPE
    Pipe output_;
    Group group_;
    pid_t pid_ = 0;
};

}  // namespace sg::lab
