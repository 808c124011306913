// Two people on one machine, playing a bout or racing for one vault. Neither game is saved.
#pragma once

#include "core/rng.hpp"
#include "core/vault/rules.hpp"
#include "core/versus/picks.hpp"
#include "core/versus/verdict.hpp"

namespace sg {

// Two players take turns guessing one secret, and whoever hits it wins.
struct Race {
    VaultView vault;
    int opener = 0;
    std::array<int, 2> wins{};

    int seat_of(std::size_t attempt) const { return (opener + static_cast<int>(attempt)) % 2; }
    // Returns the seat whose turn it is, or the winner once the race is over.
    int turn() const { return seat_of(vault.attempts.size() - (vault.over() ? 1 : 0)); }
};

class LiveCouch {
public:
    explicit LiveCouch(std::uint64_t seed) : rng_(seed, Stream::Secret) {}

    // Sets the players for both bouts and races, and forgets earlier rounds and races.
    void sit_down(const SharedRules& rules, Format format, const std::array<Entrant, 2>& seats);

    const Bout& bout() const { return bout_; }
    int match() const { return match_; }
    bool pick(int seat, Throw thrown) { return picks_.take(bout_, seat, thrown); }
    void rematch();
    // Returns the Oracle's verdict on every round since the players sat down.
    Verdict verdict() const;

    const Race& race() const { return race_; }
    // Starts another race, in which the other player guesses first.
    void next_race();
    std::optional<Refusal> guess(std::string_view typed);

private:
    void hide_secret();

    Rng rng_;
    Bout bout_;
    Picks picks_;
    int match_ = 0;
    std::vector<Exchange> earlier_rounds_;
    VaultGame vault_;
    Race race_;
};

}  // namespace sg
