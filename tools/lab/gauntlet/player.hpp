// A simulated player of Gauntlet, who sees what a person sees.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "lab/gauntlet/habit_reader.hpp"

namespace sg::lab {

struct PlayStyle {
    // Random is random in everything. Rock differs from Reader only in its throw.
    enum class Kind : std::uint8_t { Random, Rock, Reader };

    Kind kind = Kind::Reader;
    bool drafts_well = true;
    bool baits = true;  // or else throws at random against the Oracle
    int slips = 0;      // the percent of rounds in which it throws at random
};

// The content without its enemies, so that a player cannot look up a habit.
struct Rulebook {
    explicit Rulebook(gauntlet::Content whole);

    gauntlet::Content content;
    std::vector<bool> is_oracle;  // by enemy; the screen says so
};

// For one run. It keeps nothing from one fight to the next.
class GauntletPlayer {
public:
    // The rulebook must outlive it.
    GauntletPlayer(const Rulebook& rulebook, PlayStyle style, std::uint64_t seed);

    // Always a legal one, in a run that is not over.
    gauntlet::Move next_move(const gauntlet::RunView& view);

private:
    gauntlet::Move random_move(const gauntlet::RunView& view);
    gauntlet::Move answer_offer(const gauntlet::RunView& view);
    gauntlet::Move fight_move(const gauntlet::RunView& view);
    Throw throw_at_oracle(const gauntlet::RunView& view);
    ThrowOdds enemy_odds(const gauntlet::Fight& fight) const;

    const Rulebook& rulebook_;
    PlayStyle style_;
    Rng rng_;
    int unwounded_rounds_ = 0;  // that this fight's enemy began over half health
};

}  // namespace sg::lab
