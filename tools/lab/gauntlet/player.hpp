// A simulated player of Gauntlet, who sees what a person sees.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "lab/gauntlet/habit_reader.hpp"

namespace sg::lab {

struct PlayStyle {
    // Random makes every choice at random. Rock plays like Reader, but always throws rock.
    enum class Kind : std::uint8_t { Random, Rock, Reader };

    Kind kind = Kind::Reader;
    bool drafts_well = true;
    bool baits = true;  // if false, it throws at random against the Oracle
    int slips = 0;      // the percent of rounds in which it throws at random
};

// The content without its enemies, so that a player cannot look up a habit.
struct VisibleContent {
    explicit VisibleContent(gauntlet::Content whole);

    gauntlet::Content content;
    std::vector<bool> is_oracle;  // by enemy; a person can see this too
};

// Plays one run. It remembers nothing from one fight to the next.
class GauntletPlayer {
public:
    // `visible` must outlive the player.
    GauntletPlayer(const VisibleContent& visible, PlayStyle style, std::uint64_t seed);

    // Returns a legal move. The run must not be over.
    gauntlet::Move next_move(const gauntlet::RunView& view);

private:
    gauntlet::Move random_move(const gauntlet::RunView& view);
    gauntlet::Move answer_offer(const gauntlet::RunView& view);
    gauntlet::Move fight_move(const gauntlet::RunView& view);
    Throw throw_at_oracle(const gauntlet::RunView& view);
    ThrowOdds enemy_odds(const gauntlet::Fight& fight) const;

    const VisibleContent& visible_;
    PlayStyle style_;
    Rng rng_;
    int unwounded_rounds_ = 0;  // rounds of this fight that began with the enemy over half health
};

}  // namespace sg::lab
