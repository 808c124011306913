// Turns a room client's state into what the screen shows and what the save keeps.
#pragma once

#include "net/room_client.hpp"
#include "session/online/live_online.hpp"
#include "store/online/online_table.hpp"

namespace sg {

// Fills in `view` from the client's saved state, except for the addresses and the key. Shows the room as
// closed only once `settled` is true, so that the player sees the last round first.
void show_client(OnlineView& view, const net::RoomClient& client, bool settled, net::Millis now);

std::optional<OnlineRound> last_round_of(const net::Ticket& ticket, const RuleSet& rules, Timestamp at);

}  // namespace sg
