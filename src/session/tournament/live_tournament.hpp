// Runs the current tournament, and saves its rounds.
#pragma once

#include "core/tournament/bracket.hpp"
#include "core/tournament/computer_seat.hpp"
#include "core/versus/picks.hpp"
#include "session/move_pipeline.hpp"
#include "session/party/live_party.hpp"

namespace sg {

struct SavedTournament;

class LiveTournament {
public:
    // Resumes the saved tournament, if there is one.
    LiveTournament(std::uint64_t seed, const Services& services, const RulesFrom& rules_from,
                   LiveParty& party);
    LiveTournament(const LiveTournament&) = delete;

    // Returns the set-up of the next tournament, for editing.
    TournamentSetup& draft() { return draft_; }
    // Gives the entrants the names and looks that their guests have now. The draft gains the guests who are
    // here, and loses those who are not.
    void follow_guests();
    // Starts a tournament from `draft`. Returns false if one is in progress, or the draft is not playable.
    bool start(const SharedRules& rules);
    // Ends the tournament, finished or not. It stays in the history.
    void close();

    // Returns the bracket as of its last saved round.
    const std::optional<Bracket>& bracket() const { return shown_; }
    bool saving() const { return moves_.saving(); }

    // Begins the next pairing. `bout` and `pairing` describe it until this is called again.
    void open_bout();
    const Bout& bout() const { return shown_bout_; }
    int pairing() const { return pairing_; }
    // Records a person's throw. Returns false and changes nothing if it is not allowed now.
    bool pick(int seat, Throw thrown);
    // These two play a bout between two computers: one round, or all remaining rounds.
    void play_round();
    void play_out();

private:
    void resume(const SavedTournament& saved, const RulesFrom& rules_from);
    void lock_computers();
    bool record_round(std::size_t rounds_before);
    void save();

    Rng rng_;
    SaveQueue& saves_;
    MovePipeline moves_;
    LiveParty& party_;
    TournamentSetup draft_;
    std::int64_t id_ = 0;
    std::string throws_;
    std::optional<Bracket> latest_;  // includes the rounds that are still being saved
    std::optional<Bracket> shown_;

    int pairing_ = 0;
    Bout bout_;
    Bout shown_bout_;
    Picks picks_;
    std::array<std::optional<ComputerSeat>, 2> computers_;
};

}  // namespace sg
