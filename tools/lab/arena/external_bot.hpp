// Another program as a rival, over the bot protocol.
#pragma once

#include <stdexcept>
#include <string>

#include "core/duel/throw.hpp"
#include "lab/arena/external_bot_process.hpp"

namespace sg::lab {

// Thrown when a bot breaks the protocol. The message says how, such as "exited with status 1".
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class ExternalBot {
public:
    ExternalBot(const std::string& command, double timeout_seconds)
        : process_(command), timeout_seconds_(timeout_seconds) {}

    // These two messages need no reply, so they are sent with the next `throw`, in one write.
    void begin(std::uint64_t seed);
    void saw(Throw theirs);
    // Throws Forfeit.
    Throw next_throw();
    // Sends the last round and lets the bot exit. The destructor kills it if it has not.
    void ask_to_exit();

private:
    Deadline deadline() const;
    std::string reply(Deadline by);

    BotProcess process_;
    double timeout_seconds_;
    std::string unsent_;
};

}  // namespace sg::lab
