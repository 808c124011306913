// What a round is worth. The track shows the stakes of the next rounds.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sg::gauntlet {

// assets/gauntlet/run.toml gives each stake's damage both ways. The comments give what else it does.
enum class Stake : std::uint8_t {
    Plain,
    Quiet,
    Triple,
    Heavy,
    Shield,
    Purse,      // a win earns coins
    Curse,      // anything but a win curses all three throws
    Feint,      // the enemy throws what its habit's throw would beat
    Mend,       // the enemy heals unless it is beaten
    Spotlight,  // a win raises suspicion twice
    Shadow,     // a win raises no suspicion
};

inline constexpr auto stake_ids =
    std::to_array<std::string_view>({"plain", "quiet", "triple", "heavy", "shield", "purse", "curse", "feint",
                                     "mend", "spotlight", "shadow"});

constexpr std::string_view id_of(Stake stake) {
    return stake_ids[static_cast<int>(stake)];
}

struct StakeTerms {
    int dealt = 100;    // percent of a win's damage
    int taken = 100;    // percent of the enemy's blow
    int suspicion = 1;  // added by a win
};

}  // namespace sg::gauntlet
