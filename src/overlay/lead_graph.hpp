// The live graph of the score: the player's lead after each round.
#pragma once

#include "overlay/panel.hpp"

namespace sg {

// Only this many of the latest rounds are drawn, and need their terms.
inline constexpr std::size_t most_graph_rounds = 80;

// The graph is marked wherever these change.
struct RoundTerms {
    std::string rival;
    int difficulty = full_difficulty;

    bool operator==(const RoundTerms&) const = default;
};

struct GraphRound {
    Outcome outcome = Outcome::Draw;
    RoundTerms terms;
};

// Fills the window. `coming` are the terms of the next round, so that a change is marked at once.
void put_lead_graph(const PanelTools& tools, const std::string& title, std::span<const GraphRound> rounds,
                    const RoundTerms& coming);

}  // namespace sg
