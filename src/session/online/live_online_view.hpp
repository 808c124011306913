// Turns a room client's state into what the screen shows and what the save keeps.
#pragma once

#include "net/room_client.hpp"
#include "session/online/live_online.hpp"
#include "store/online/online_table.hpp"

namespace sg {

// Fills in `view`, except the addresses and the ping, from saved state only. Until `settled`, the room is not
// shown as closed, so that the last round is not missed.
void show_client(OnlineView& view, const net::RoomClient& client, bool settled, net::Millis now);

std::optional<OnlineRound> last_round_of(const net::Ticket& ticket, const RuleSet& rules, Timestamp at);

}  // namespace sg
