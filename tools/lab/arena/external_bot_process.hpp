// A shell command behind two pipes, which cannot stall or outlive its owner.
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
    enum class Heard : std::uint8_t { Text, Silence, End };

    // Throws std::system_error if no shell can be started.
    explicit BotProcess(const std::string& command);

    // At most PIPE_BUF bytes. False if the pipe stayed full.
    bool send(std::string_view text, Deadline deadline) const;
    // Appends some of its output to `text`.
    Heard receive(std::string& text, Deadline deadline) const;
    bool has_unread_input() const;
    // Closes its input, and gives it until the deadline to leave.
    void dismiss(Deadline deadline);
    // Such as "exited with status 1"; nothing if it still runs at the deadline.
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

    // Kills and reaps a process group, with whatever its members started.
    struct Group {
        Group() = default;
        Group(const Group&) = delete;
        Group& operator=(const Group&) = delete;
        ~Group();

        pid_t id = 0;
    };

    Pipe lifeline_;
    Pipe input_;  // we keep its read end open too, so that a write never raises SIGPIPE
    Pipe output_;
    Group group_;
    pid_t pid_ = 0;
};

}  // namespace sg::lab
