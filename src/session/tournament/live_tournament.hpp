// The tournament in play: checks a throw, saves its round, and only then shows it.
#pragma once

#include "core/notice.hpp"
#include "core/tournament/bracket.hpp"
#include "core/tournament/computer_seat.hpp"
#include "core/versus/picks.hpp"

namespace sg {

class SaveQueue;
struct SavedTournament;

class LiveTournament {
public:
    // Resumes a saved one.
    LiveTournament(std::uint64_t seed, SaveQueue& saves, Notices& notices, const RulesFrom& rules_from);
    LiveTournament(const LiveTournament&) = delete;

    // The next tournament, as it is being put together.
    TournamentSetup& draft() { return draft_; }
    // False if one is under way, or the draft is not playable.
    bool start(const SharedRules& rules);
    // Finished or not.
    void close();

    // As far as it is saved.
    const std::optional<Bracket>& bracket() const { return shown_; }
    bool saving() const { return rounds_unsaved_ > 0; }

    // Takes up the next pairing, which stays `bout` and `pairing` until this is called again.
    void open_bout();
    const Bout& bout() const { return shown_bout_; }
    int pairing() const { return pairing_; }
    // A person's throw. False, with nothing changed, if it cannot be made now.
    bool pick(int seat, Throw thrown);
    // Between two computers: one round, or all that are left.
    void play_round();
    void play_out();

private:
    void resume(const SavedTournament& saved, const RulesFrom& rules_from);
    void lock_computers();
    bool note_round(std::size_t rounds_before);
    void save();

    Rng rng_;
    SaveQueue& saves_;
    TournamentSetup draft_;
    std::int64_t id_ = 0;
    std::string throws_;
    std::optional<Bracket> latest_;  // with the rounds that are still being saved
    std::optional<Bracket> shown_;
    int rounds_unsaved_ = 0;

    int pairing_ = 0;
    Bout bout_;
    Bout shown_bout_;
    Picks picks_;
    std::array<std::optional<ComputerSeat>, 2> computers_;
};

}  // namespace sg
