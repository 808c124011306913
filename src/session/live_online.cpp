#include "session/live_online.hpp"

namespace sg {

LiveOnline::LiveOnline(Clock, SaveQueue&) {}
LiveOnline::~LiveOnline() = default;
const OnlineView& LiveOnline::view() const { return view_; }
const Tally& LiveOnline::tally() const { return tally_; }
std::optional<std::string> LiveOnline::room_to_rejoin() const { return {}; }
void LiveOnline::host_here(const std::string&, const SharedRules&, Format) {}
void LiveOnline::open_room(const std::string&, const std::string&, const SharedRules&, Format) {}
void LiveOnline::join_room(const std::string&, const std::string&, const std::string&) {}
void LiveOnline::rejoin() {}
void LiveOnline::leave() {}
bool LiveOnline::pick(Throw) { return false; }
void LiveOnline::ask_rematch() {}
void LiveOnline::poll() {}

}  // namespace sg
