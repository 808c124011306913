// Runs the current game of Vault, and saves its moves.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rng.hpp"
#include "core/vault/heist.hpp"
#include "core/vault/rules.hpp"
#include "session/move_pipeline.hpp"
#include "session/vault/vault_history.hpp"

namespace sg {

enum class VaultEvent : std::uint8_t { Opened, Retuned, Attempted, ClueOpened, GaveUp };

class LiveVault {
public:
    LiveVault(Heist heist, std::uint64_t seed, const Services& services);
    LiveVault(const LiveVault&) = delete;
    ~LiveVault() { leave(); }

    // Returns the state of the game after its last saved move.
    const VaultView& view() const { return view_; }
    bool in_play() const { return game_.has_value(); }
    int clock_ms() const { return game_ ? game_->clock_ms : 0; }
    // Returns the time left for this guess, or nothing if there is no countdown.
    std::optional<double> seconds_left() const;

    // Returns every finished Daily and the most recent other finished games, oldest first. `stats` covers
    // older ones too.
    const std::vector<VaultGame>& finished() const { return history_.latest(); }
    const VaultStats& stats(std::optional<StatsGroup> group = {}) const { return history_.stats(group); }
    void count_older_games() { history_.count_the_rest(saves_); }
    const Heist& heist() const { return heist_; }
    const HeistStars& heist_stars() const { return heist_stars_; }
    // Returns the heist's stars as they were when the current game was opened.
    const HeistStars& heist_stars_before() const { return heist_stars_before_; }
    // `heist_safe`, here and below, is the safe's id if the choice is the heist, and otherwise empty.
    bool half_played(VaultChoice choice, std::string_view heist_safe = {}) const;
    // Returns the unfinished game that was put aside last, or null. Dailies are left out.
    const VaultGame* last_half_played() const;
    // Returns the UTC date, in days since 1970.
    int today() const;
    // Returns the date of the Daily on offer: yesterday while that one is half played, and otherwise today.
    int daily_day() const;
    // Returns the Daily on offer if it is over, or null.
    const VaultGame* finished_daily() const;

    const VaultOptions& options() const { return options_; }
    // Sets the options. They apply to the current classic game where possible, and otherwise from the next
    // game.
    void set_options(const VaultOptions& options);
    bool change_waits() const;
    // Returns the range that a new game of free play under this law has.
    Range free_range(const Law& law) const;

    // Returns the current game's difficulty. `set_difficulty` also applies to later games in this Session.
    int difficulty() const { return game_ ? game_->terms.difficulty : difficulty_; }
    void set_difficulty(int percent);
    // False in the Daily, and while a finished game is shown.
    bool can_set_difficulty() const { return !game_ || (playing() && !game_->terms.daily()); }

    // Resumes the unfinished game of that choice, or starts a new one. If today's Daily is over, opens its
    // final state.
    void open(VaultChoice choice, std::string_view heist_safe = {});
    // Suspends the game, so that `open` can resume it later.
    void leave();

    std::optional<Refusal> guess(std::string_view typed);
    // Opens a hint. Returns false if it is not on offer now.
    bool open_clue(Clue clue);
    void give_up();
    // Advances the game's clock. Running out of time costs an attempt.
    void advance_clock(double seconds);

    std::vector<VaultEvent> take_events() { return std::exchange(events_, {}); }

private:
    std::optional<VaultGame> resume(VaultChoice choice, std::string_view heist_safe);
    VaultGame plan(VaultChoice choice, std::string_view heist_safe);
    bool playing() const { return game_ && !latest_.over(); }
    void apply(VaultMove::Kind kind, int value, VaultEvent event);
    void save(std::optional<VaultEvent> event);

    Heist heist_;
    HeistStars heist_stars_;
    HeistStars heist_stars_before_;
    Rng rng_;
    Clock clock_;
    SaveQueue& saves_;
    MovePipeline moves_;
    VaultOptions options_;
    int difficulty_ = full_difficulty;
    VaultHistory history_;
    std::vector<VaultGame> put_aside_;

    std::optional<VaultGame> game_;
    VaultView latest_;  // includes the moves that are still being saved
    VaultView view_;
    double exact_clock_ms_ = 0;
    int turn_began_ms_ = 0;
    std::vector<VaultEvent> events_;
};

}  // namespace sg
