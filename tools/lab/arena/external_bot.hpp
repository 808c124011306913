// Another program as a rival, over the bot protocol.
#pragma once

#include <stdexcept>
#include <string>

#include "core/duel/throw.hpp"
#include "lab/arena/external_bot_process.hpp"

namespace sg::lab {

// Its message is what the bot did, such as "exited with status 1".
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class ExternalBot {
public:
    ExternalBot(const std::string& command, double timeout_seconds)
        : process_(command), timeout_seconds_(timeout_seconds) {}

    // These two have no reply, so they travel with the next `throw`: one write a round.
    void begin(std::uint64_t seed);
    void saw(Throw theirs);
    // Throws Forfeit.
    Throw next_throw();
    // Lets it see the last round and leave by itself. Destruction kills whatever remains.
    void dismiss();

private:
    Deadline deadline() const;
    std::string reply(Deadline by);

    BotProcess process_;
    double timeout_seconds_;
    std::string unsent_;
};

}  // namespace sg::lab
