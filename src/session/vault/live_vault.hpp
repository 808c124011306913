// The Vault game in play.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rng.hpp"
#include "core/vault/rules.hpp"
#include "session/move_path.hpp"
#include "session/vault/vault_history.hpp"

namespace sg {

enum class VaultEvent : std::uint8_t { Opened, Retuned, Attempted, ClueOpened, GaveUp };

class LiveVault {
public:
    LiveVault(std::uint64_t seed, const Services& services);
    LiveVault(const LiveVault&) = delete;
    ~LiveVault() { leave(); }

    // The game up to its last saved move.
    const VaultView& view() const { return view_; }
    bool in_play() const { return game_.has_value(); }
    int clock_ms() const { return game_ ? game_->clock_ms : 0; }
    // Empty if the game has no countdown.
    std::optional<double> seconds_left() const;

    // Every finished Daily and the latest other finished games, oldest first. `stats` covers all of them.
    const std::vector<VaultGame>& finished() const { return history_.latest(); }
    const VaultStats& stats(std::optional<StatsGroup> group = {}) const { return history_.stats(group); }
    void count_older_games() { history_.count_the_rest(saves_); }
    bool half_played(VaultKind kind) const;
    // UTC, in days since 1970.
    int today() const;
    // Today's Daily, if it is over.
    const VaultGame* finished_daily() const;

    const VaultOptions& options() const { return options_; }
    // Changes apply to a classic game in play where they can, and otherwise to the next game.
    void set_options(const VaultOptions& options);
    bool change_waits() const;

    // Of the game in play. A change also holds for the new games of this visit.
    int difficulty() const { return game_ ? game_->terms.difficulty : difficulty_; }
    void set_difficulty(int percent);
    // False in the Daily, and while a finished game is shown.
    bool can_set_difficulty() const { return !game_ || (playing() && game_->terms.kind != VaultKind::Daily); }

    // Resumes the half-played game of that kind, or starts one. Today's Daily, once over, opens as it ended.
    void open(VaultKind kind);
    // Puts the game aside, to be resumed.
    void leave();

    std::optional<Refusal> guess(std::string_view typed);
    // False unless the clue is sealed and can be opened now.
    bool open_clue(Clue clue);
    void give_up();
    // Running out of time costs an attempt.
    void advance_clock(double seconds);

    std::vector<VaultEvent> take_events() { return std::exchange(events_, {}); }

private:
    VaultGame resume_or_plan(VaultKind kind);
    bool playing() const { return game_ && !latest_.over(); }
    void apply(VaultMove::Kind kind, int value, VaultEvent event);
    void save(std::optional<VaultEvent> event);

    Rng rng_;
    Clock clock_;
    SaveQueue& saves_;
    MovePath moves_;
    VaultOptions options_;
    int difficulty_ = full_difficulty;
    VaultHistory history_;
    std::vector<VaultGame> put_aside_;

    std::optional<VaultGame> game_;
    VaultView latest_;  // with the moves that are still being saved
    VaultView view_;
    double exact_clock_ms_ = 0;
    int turn_began_ms_ = 0;
    std::vector<VaultEvent> events_;
};

}  // namespace sg
