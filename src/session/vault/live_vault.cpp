#include "session/vault/live_vault.hpp"

#include <algorithm>
#include <ranges>

#include "core/vault/planning.hpp"
#include "core/vault/solvers/liar.hpp"
#include "session/entropy.hpp"
#include "store/vault/vault_table.hpp"

namespace sg {
namespace {

// Returns when the current turn began, on the puzzle's clock. A resumed turn always has a few seconds left.
int resumed_turn_ms(const VaultGame& game) {
    constexpr int least_seconds_left = 5;
    int at = game.clock_ms - 1000 * (game.terms.countdown_seconds - least_seconds_left);
    at = std::clamp(at, 0, game.clock_ms);
    for (const VaultMove& move : game.moves)
        if (move.kind != VaultMove::Kind::OpenClue) at = std::max(at, move.at_ms);
    return at;
}

}  // namespace

LiveVault::LiveVault(Heist heist, std::uint64_t seed, const Services& services)
    : heist_(std::move(heist)),
      rng_(seed, Stream::Secret),
      clock_(services.clock),
      saves_(services.saves),
      moves_(services) {
    saves_.read(load_vault_options, [this](const VaultOptions& options) { options_ = options; });
    saves_.read(load_heist_stars, [this](const HeistStars& stars) { heist_stars_ = stars; });
    saves_.read(load_current_vault_games, [this](const std::vector<VaultGame>& games) {
        for (const VaultGame& game : games)
            view_of(game).over() ? history_.add(game) : put_aside_.push_back(game);
        history_.note_loaded(games);
    });
}

std::optional<double> LiveVault::seconds_left() const {
    if (!playing() || game_->terms.countdown_seconds == 0) return std::nullopt;
    return std::max(0.0, game_->terms.countdown_seconds - (exact_clock_ms_ - turn_began_ms_) / 1000);
}

bool LiveVault::half_played(VaultChoice choice, std::string_view heist_safe) const {
    return std::ranges::any_of(put_aside_, [&](const VaultGame& game) {
        return game.terms.choice() == choice && game.terms.heist_safe == heist_safe &&
               (choice != daily_vault || game.terms.day == daily_day());
    });
}

const VaultGame* LiveVault::last_half_played() const {
    for (const VaultGame& game : std::views::reverse(put_aside_))
        if (!game.terms.daily()) return &game;
    return nullptr;
}

int LiveVault::today() const {
    return day_of(clock_());
}

int LiveVault::daily_day() const {
    const int yesterday = today() - 1;
    const auto is_overdue = [&](const VaultGame& game) {
        return game.terms.daily() && game.terms.day == yesterday;
    };
    return std::ranges::any_of(put_aside_, is_overdue) ? yesterday : yesterday + 1;
}

const VaultGame* LiveVault::finished_daily() const {
    const auto found = std::ranges::find_if(finished(), [day = daily_day()](const VaultGame& game) {
        return game.terms.daily() && game.terms.day == day;
    });
    return found == finished().end() ? nullptr : &*found;
}

void LiveVault::set_options(const VaultOptions& options) {
    if (options == options_) return;
    const VaultOptions before = std::exchange(options_, options);
    saves_.write([options](Database& db) { save_vault_options(db, options); });
    if (!playing() || game_->terms.purpose != VaultPurpose::Free) return;

    if (game_->moves.empty()) {
        open(game_->terms
                 .choice());  // no move has been made, so the game can start again with the new options
        return;
    }
    const VaultTerms terms = game_->terms;
    retune(*game_, before, options, finished());
    if (game_->terms.countdown_seconds != terms.countdown_seconds) turn_began_ms_ = game_->clock_ms;
    if (game_->terms != terms) save(VaultEvent::Retuned);
}

bool LiveVault::change_waits() const {
    return playing() && game_->terms.follows_options() && options_wait(game_->terms, options_);
}

Range LiveVault::free_range(const Law& law) const {
    return law.lies > 0 ? liar_range : options_.range;
}

void LiveVault::set_difficulty(int percent) {
    if (!can_set_difficulty()) return;
    difficulty_ = std::clamp(percent, 0, full_difficulty);
    if (!game_) return;
    sg::set_difficulty(*game_, percent);
    difficulty_ = game_->terms.difficulty;
    if (game_->terms == latest_.terms) return;
    if (!game_->moves.empty()) {
        save(VaultEvent::Retuned);
        return;
    }
    // A game is not saved before its first move.
    latest_ = view_ = view_of(*game_);
    events_.push_back(VaultEvent::Retuned);
}

void LiveVault::open(VaultChoice choice, std::string_view heist_safe) {
    leave();
    game_ = resume(choice, heist_safe);
    if (!game_) game_ = plan(choice, heist_safe);
    heist_stars_before_ = heist_stars_;
    latest_ = view_ = view_of(*game_);
    exact_clock_ms_ = game_->clock_ms;
    turn_began_ms_ = resumed_turn_ms(*game_);
    events_ = {VaultEvent::Opened};
}

std::optional<VaultGame> LiveVault::resume(VaultChoice choice, std::string_view heist_safe) {
    if (choice == daily_vault && finished_daily() != nullptr) return *finished_daily();
    const int day = daily_day();
    for (auto game = put_aside_.begin(); game != put_aside_.end();) {
        // A Daily from a later day, begun before the clock was put back, waits for its day.
        const bool early = choice == daily_vault && game->terms.day > day;
        if (early || game->terms.choice() != choice || game->terms.heist_safe != heist_safe) {
            ++game;
            continue;
        }
        VaultGame found = *game;
        game = put_aside_.erase(game);
        if (choice != daily_vault || found.terms.day == day) return found;
        // An unfinished Daily from before yesterday counts as given up.
        found.moves.push_back({VaultMove::Kind::GiveUp, 0, found.clock_ms});
        saves_.write([found](Database& db) { save_vault_game(db, found, true); });
        history_.add(found);
    }
    return std::nullopt;
}

VaultGame LiveVault::plan(VaultChoice choice, std::string_view heist_safe) {
    VaultGame game;
    if (choice == daily_vault)
        game = plan_daily(std::chrono::sys_days(std::chrono::days(today())));
    else if (choice == heist_vault)
        game = plan_heist(*heist_.safe(heist_safe), rng_);
    else if (choice == classic_vault)
        game = plan_classic(options_, finished(), rng_);
    else
        game = plan_safe(choice.law, rng_, free_range(choice.law));
    sg::set_difficulty(game, difficulty_);
    // A Daily's id comes from its date, so that two running copies of the program cannot both record it.
    game.id = choice == daily_vault ? -game.terms.day : fresh_id();
    game.started = clock_();
    return game;
}

void LiveVault::leave() {
    // Keep the game only if it has moves. Without any, the player has learned nothing, so a new game can
    // replace it.
    if (playing() && !game_->moves.empty()) {
        save(std::nullopt);
        put_aside_.push_back(*game_);
    }
    moves_.leave_game();
    game_.reset();
}

std::optional<Refusal> LiveVault::guess(std::string_view typed) {
    if (!playing()) return std::nullopt;
    const std::variant<int, Refusal> checked = check_guess(latest_, typed);
    if (const auto* refusal = std::get_if<Refusal>(&checked)) return *refusal;
    apply(VaultMove::Kind::Guess, std::get<int>(checked), VaultEvent::Attempted);
    return std::nullopt;
}

bool LiveVault::open_clue(Clue clue) {
    if (!playing() || latest_.clue(clue).state != ClueState::Sealed) return false;
    apply(VaultMove::Kind::OpenClue, static_cast<int>(clue), VaultEvent::ClueOpened);
    return true;
}

void LiveVault::give_up() {
    if (playing()) apply(VaultMove::Kind::GiveUp, 0, VaultEvent::GaveUp);
}

void LiveVault::advance_clock(double seconds) {
    if (!playing()) return;
    exact_clock_ms_ += seconds * 1000;
    game_->clock_ms = static_cast<int>(std::min(exact_clock_ms_, 2e9));
    if (seconds_left() == 0.0) apply(VaultMove::Kind::Timeout, 0, VaultEvent::Attempted);
}

void LiveVault::apply(VaultMove::Kind kind, int value, VaultEvent event) {
    game_->moves.push_back({kind, value, game_->clock_ms});
    turn_began_ms_ = kind == VaultMove::Kind::OpenClue ? turn_began_ms_ : game_->clock_ms;
    save(event);
    if (latest_.over()) history_.add(*game_);
}

void LiveVault::save(std::optional<VaultEvent> event) {
    latest_ = view_of(*game_);
    if (latest_.terms.heist() && latest_.status == VaultStatus::Won) {
        int& best = heist_stars_[latest_.terms.heist_safe];
        best = std::max(best, latest_.stars);
    }
    moves_.commit(
        {.rows = [game = *game_, over = latest_.over()](Database& db) { save_vault_game(db, game, over); },
         .awards = earned_by(latest_, heist_, heist_stars_),
         .reveal =
             [this, event, view = latest_] {
                 view_ = view;
                 if (event) events_.push_back(*event);
             }});
}

}  // namespace sg
