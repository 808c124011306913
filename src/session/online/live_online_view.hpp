// What a room client's tickets come to, for the screen and for the save.
#pragma once

#include "net/room_client.hpp"
#include "session/online/live_online.hpp"
#include "store/online/online_table.hpp"

namespace sg {

// Sets all but the addresses and the ping. Nothing that is not yet on disk gets in, and until `settled` the
// room is not shown as closed, so that a last round is never missed.
void show_client(OnlineView& view, const net::RoomClient& client, bool settled, net::Millis now);

std::optional<OnlineRound> last_round_of(const net::Ticket& ticket, const RuleSet& rules, Timestamp at);

}  // namespace sg
