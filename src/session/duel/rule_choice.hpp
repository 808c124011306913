// The rule sets on offer, and the player's choice among them.
#pragma once

#include <vector>

#include "session/duel/live_duel.hpp"

namespace sg {

class RuleChoice {
public:
    // Games with other people use the Duel's set until they are given one of their own.
    enum class Use : std::uint8_t { Duel, WithPeople };

    RuleChoice(std::vector<SharedRules>& sets, LiveDuel& duel, SaveQueue& saves, Use use)
        : sets_(sets), duel_(duel), saves_(saves), use_(use) {}

    // Returns the built-in sets (classic first), then the player's own, then any named by --rules.
    const std::vector<SharedRules>& all() const { return sets_; }
    const SharedRules& current() const;
    // For the Duel, this starts a new match under these rules, switches the records to them, and saves the
    // choice.
    void choose(SharedRules rules);
    // Puts each of `fresh` in place of the set with its id, or adds it. The set in play is never replaced.
    void update(const std::vector<SharedRules>& fresh);

private:
    std::vector<SharedRules>& sets_;
    LiveDuel& duel_;
    SaveQueue& saves_;
    Use use_;
    std::optional<std::size_t> own_set_;  // a position in `sets_`, so that it follows a reloaded file
};

}  // namespace sg
