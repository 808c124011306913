// A match against another cabinet through a room server, which this one may also be running.
#pragma once

#include <memory>

#include "core/notice.hpp"
#include "core/stats/duel_stats.hpp"
#include "core/versus/bout.hpp"
#include "session/clock.hpp"

namespace sg {

class SaveQueue;

// What a room's code is made of: nothing that is easily misread.
inline constexpr std::string_view room_code_letters = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
inline constexpr std::size_t room_code_length = 4;

enum class OnlineStage : std::uint8_t {
    Off,
    Connecting,
    Waiting,  // in a room, for a rival
    Playing,
    Over,    // the match is decided, and a rematch can be asked for
    Closed,  // for good, and `reason` says why
};

// What the countdown is to.
enum class OnlineWait : std::uint8_t { MyThrow, RivalThrow, RivalAway, Reconnecting };

struct OnlineCountdown {
    OnlineWait wait = OnlineWait::RivalThrow;
    int seconds = 0;
};

struct OnlineView {
    OnlineStage stage = OnlineStage::Off;
    std::string code;
    std::string address;                     // as it was given
    std::vector<std::string> own_addresses;  // while hosting: what a rival on this network should enter
    int ping_ms = 0;
    // From Playing on. This player is always seat 0, and its rounds are those that are on disk.
    Bout bout;
    int match = 0;  // changes with each rematch
    std::array<bool, 2> wants_rematch{};
    std::optional<OnlineCountdown> countdown;
    std::optional<Notice> reason;  // for a forfeit, or for Closed
};

class LiveOnline {
public:
    LiveOnline(Clock clock, SaveQueue& saves);
    LiveOnline(const LiveOnline&) = delete;
    ~LiveOnline();

    const OnlineView& view() const;
    // Of all saved online rounds.
    const Tally& tally() const;
    // The code of a room that this cabinet dropped out of, even by being killed, while `rejoin` may still
    // work.
    std::optional<std::string> room_to_rejoin() const;

    // None blocks or throws; a failure ends in Closed. An address is HOST or HOST:PORT.
    void host_here(const std::string& name, const SharedRules& rules, Format format);
    void open_room(const std::string& address, const std::string& name, const SharedRules& rules,
                   Format format);
    void join_room(const std::string& address, const std::string& code, const std::string& name);
    void rejoin();
    // Forfeits a match under way, stops any server of ours, and goes back to Off.
    void leave();

    // False if no throw is wanted now. The first of a round is final.
    bool pick(Throw thrown);
    void ask_rematch();
    // Call once a frame, or five times a second while minimised.
    void poll();

private:
    OnlineView view_;
    Tally tally_;
};

}  // namespace sg
