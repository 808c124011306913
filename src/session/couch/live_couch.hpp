// Two people on one machine, playing a bout or racing for one safe. Their games go to the evening's tally.
#pragma once

#include "core/couch/race.hpp"
#include "core/versus/picks.hpp"
#include "core/versus/verdict.hpp"
#include "session/move_pipeline.hpp"
#include "session/party/live_party.hpp"

namespace sg {

class LiveCouch {
public:
    // What the players last chose. It lasts until the game closes.
    struct Choice {
        std::optional<Format> plain;  // if empty, they play for stakes
        std::optional<Law> law;       // if empty, each race has the next of the named safes
    };

    LiveCouch(std::uint64_t seed, const Services& services, LiveParty& party);

    Choice& choice() { return choice_; }
    // Sets the players, and readies both a bout and a race. With no format, the bout is for stakes.
    void sit_down(const SharedRules& rules, std::optional<Format> plain, const std::array<Entrant, 2>& seats);
    // Starts another bout and another race between the same players.
    void rematch();
    // Counts the times that the players sat down or asked for a rematch.
    int match() const { return match_; }

    // Returns the bout as of its last saved round.
    const Bout& bout() const { return shown_; }
    bool pick(int seat, Throw thrown);
    // True from the round that brings half time until `end_half_time`. No pick is taken meanwhile.
    bool in_half_time() const { return half_time_; }
    void end_half_time() { half_time_ = false; }
    // Returns the rounds that the seat's guest has played this evening, under the bout's rules.
    std::vector<Turn> turns_tonight(int seat) const;
    // Returns the Oracle's verdict on this evening's rounds between the two players.
    Verdict verdict() const;

    const Race& race() const { return safe_.race(); }
    Law next_law() const;
    std::optional<Refusal> guess(std::string_view typed);

private:
    Rng secrets_;
    Rng tracks_;
    MovePipeline moves_;
    LiveParty& party_;
    Choice choice_;
    int match_ = 0;
    std::int64_t game_id_ = 0;

    Bout bout_;  // includes the rounds that are still being saved
    Bout shown_;
    Picks picks_;
    bool half_time_ = false;

    int races_run_ = 0;
    RaceSafe safe_;
};

}  // namespace sg
