// The awards that end an evening, each with the play that earned it. Achievements are another matter: they
// belong to the profile.
#pragma once

#include "core/party/evening.hpp"

namespace sg {

// In the order of the ceremony.
enum class HonourKind : std::uint8_t {
    OpenBook,
    PokerFace,
    MindMeld,
    HotHand,
    LongShot,
    NearMiss,
    Comeback,
    Reign,
    Champion
};

constexpr std::string_view id_of(HonourKind kind) {
    return std::array{"open_book", "poker_face", "mind_meld", "hot_hand", "long_shot",
                      "near_miss", "comeback",   "reign",     "champion"}[static_cast<int>(kind)];
}

struct Honour {
    HonourKind kind = HonourKind::Champion;
    std::vector<Guest> guests;  // several for a mind meld, and for a shared championship
    // What is ranked: rounds, numbers possible, points scored, points behind, games won in a row, or crowns.
    int figure = 0;

    // The evidence. Each kind sets only what it needs.
    Evening games;  // the game in which it happened, or each game of a reign
    int seat = 0;   // the guest's seat in that one game
    // Where a run of rounds starts, or the round before which the guest was most behind.
    std::size_t round = 0;
    SharedRules rules;  // of `turns`
    std::vector<Turn> turns;
    QuirkCount quirk;
};

// Returns the honours that were earned. Of equal feats in single games, the earliest stands. Only the
// championship is shared.
std::vector<Honour> honours_of(const Evening& evening, std::span<const Guest> guests);

}  // namespace sg
