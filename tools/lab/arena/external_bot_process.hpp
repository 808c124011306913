// Runs a shell command with piped input and output. Every wait has a deadline, and the process dies with us.
// Each port that builds the lab implements it.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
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
    ~BotProcess();

    // Writes up to 4096 bytes. Returns false if the pipe is still full at the deadline.
    bool send(std::string_view text, Deadline deadline) const;
    // Appends the next available output to `text`.
    ReadResult receive(std::string& text, Deadline deadline) const;
    bool has_unread_input() const;
    // Closes the process's input, and waits until the deadline for it to exit.
    void ask_to_exit(Deadline deadline);
    // How the process ended, such as "exited with status 1". Empty if it still runs at the deadline.
    std::optional<std::string> ending(Deadline deadline) const;

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace sg::lab
