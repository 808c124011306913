#include "lab/arena/external_bot_process.hpp"

#include "ports/windows/win32/child_process.hpp"

namespace sg::lab {

using Transfer = win32::ChildProcess::Transfer;

struct BotProcess::Handles {
    win32::ChildProcess shell;
};

// With /s, the shell drops the outer quotes and takes the rest as typed.
BotProcess::BotProcess(const std::string& command)
    : handles_(std::make_unique<Handles>(win32::ChildProcess("cmd.exe /d /s /c \"" + command + '"'))) {}

BotProcess::~BotProcess() = default;

// A bot that has ended is found out by `receive`, which can then say how it ended.
bool BotProcess::send(std::string_view text, Deadline deadline) const {
    return handles_->shell.write(text, deadline) != Transfer::TimedOut;
}

BotProcess::ReadResult BotProcess::receive(std::string& text, Deadline deadline) const {
    const Transfer result = handles_->shell.read(text, deadline);
    if (result == Transfer::Done) return ReadResult::Text;
    return result == Transfer::TimedOut ? ReadResult::TimedOut : ReadResult::End;
}

// Windows does not tell a pipe's writer what has been read.
bool BotProcess::has_unread_input() const {
    return false;
}

void BotProcess::ask_to_exit(Deadline deadline) {
    handles_->shell.close_input();
    ending(deadline);
}

std::optional<std::string> BotProcess::ending(Deadline deadline) const {
    const std::optional<DWORD> code = handles_->shell.exit_code(deadline);
    return code ? std::optional("exited with status " + std::to_string(*code)) : std::nullopt;
}

}  // namespace sg::lab
