// A simulated player's choices of cards, at level-ups, rests and shops, and its answers to events.
#pragma once

#include "core/gauntlet/move.hpp"
#include "core/gauntlet/run_view.hpp"
#include "lab/gauntlet/play_style.hpp"

namespace sg::lab {

// Returns what each card on offer is worth, in the unit of `build_strength` and before its price.
std::vector<double> card_gains(const gauntlet::Content& content, const gauntlet::RunView& view,
                               const PlayStyle& style);
// False if the player cannot pay for the card, or never takes it.
bool may_take(const gauntlet::RunView& view, const PlayStyle& style, const gauntlet::Card& card);
gauntlet::Move best_offer_move(const gauntlet::Content& content, const gauntlet::RunView& view,
                               const PlayStyle& style);
// Returns the choice with the best expected prize, given the tell.
int best_event_choice(const gauntlet::Content& content, const gauntlet::RunView& view,
                      const PlayStyle& style);

}  // namespace sg::lab
