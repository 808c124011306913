// A child process with piped input and output. Every wait has a deadline, and it and its own children die
// with this object, or with us.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "ports/windows/win32/handle.hpp"

namespace sg::win32 {

class ChildProcess {
public:
    using Deadline = std::chrono::steady_clock::time_point;
    enum class Transfer : std::uint8_t { Done, TimedOut, Closed };

    // The child shares our standard error. Throws std::system_error if it cannot be started.
    explicit ChildProcess(std::string command_line);

    Transfer write(std::string_view bytes, Deadline deadline) const;
    // Appends the next available output to `bytes`.
    Transfer read(std::string& bytes, Deadline deadline) const;
    void close_input() { input_.reset(); }

    // Empty if it still runs at the deadline.
    std::optional<DWORD> exit_code(Deadline deadline) const;
    std::chrono::milliseconds cpu_time() const;

private:
    Handle input_;
    Handle output_;
    Handle process_;
    Handle job_;
};

}  // namespace sg::win32
