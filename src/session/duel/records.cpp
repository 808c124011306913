#include "session/duel/records.hpp"

#include <algorithm>

#include "core/duel/duel.hpp"
#include "store/duel/duel_table.hpp"
#include "store/duel/progress_table.hpp"
#include "store/duel/streak_table.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

const Round* Records::history(int back) const {
    const int row = back - page_start_;
    return row >= 0 && row < std::ssize(page_) ? &page_[row] : nullptr;
}

std::string Records::usual_initials() const {
    const Streak* latest = nullptr;
    for (const Streak& streak : streaks_)
        if (!streak.initials.empty() && (latest == nullptr || streak.id > latest->id)) latest = &streak;
    return latest != nullptr ? latest->initials : "AAA";
}

std::string_view Records::next_rung() const {
    for (const std::string_view opponent : ladder_ids)
        if (!has_beaten(opponent)) return opponent;
    return ladder_ids.back();
}

Tells Records::tells(const RuleSet& rules) const {
    return find_tells(remembered_, rules, std::max(0, unforgotten_ - Duel::remembered_rounds));
}

bool Records::has_beaten(std::string_view opponent) const {
    return std::ranges::count(beaten_, opponent) > 0;
}

void Records::switch_to(RecordBook book, std::function<void()> then) {
    book_ = std::move(book);
    duel_ = {};
    splits_ = {};
    streaks_.clear();
    recent_.clear();
    remembered_.clear();
    unforgotten_ = 0;
    memory_edition_ += 1;
    beaten_.clear();
    page_.clear();
    reread(std::move(then));
}

void Records::refresh() {
    reread([] {});
}

void Records::reread(std::function<void()> then) {
    struct Saved {
        DuelStats duel;
        DuelSplits splits;
        std::vector<Round> recent;
        std::vector<Round> remembered;
        int unforgotten;
        std::vector<std::string> beaten;
        std::vector<Streak> streaks;
        int rounds_of_all_sets;
    };
    const auto load = [book = book_](Database& db) {
        return Saved{load_duel_stats(db, book),
                     load_duel_splits(db, book),
                     load_rounds(db, 0, recent_size, book),
                     load_remembered(db, Duel::remembered_rounds, book),
                     count_unforgotten(db, book),
                     load_beaten(db, book),
                     load_top_streaks(db, book),
                     count_rounds(db)};
    };
    saves_.read(load, [this, book = book_, then = std::move(then)](const Saved& saved) {
        if (book != book_) return;
        duel_ = saved.duel;
        splits_ = saved.splits;
        rounds_of_all_sets_ = saved.rounds_of_all_sets;
        recent_.resize(saved.recent.size());
        std::ranges::transform(saved.recent, recent_.rbegin(), &Round::throws);
        if (std::exchange(remembered_, saved.remembered) != remembered_) memory_edition_ += 1;
        unforgotten_ = saved.unforgotten;
        beaten_ = saved.beaten;
        streaks_ = saved.streaks;
        then();
    });
}

void Records::load_history(int first, int count) {
    saves_.read([first, count, book = book_](Database& db) { return load_rounds(db, first, count, book); },
                [this, first, book = book_](const std::vector<Round>& rounds) {
                    if (book != book_) return;
                    page_ = rounds;
                    page_start_ = first;
                });
}

void Records::sign(std::int64_t streak, const std::string& initials) {
    const auto shown = std::ranges::find(streaks_, streak, &Streak::id);
    if (shown == streaks_.end()) return;
    shown->initials = initials;
    saves_.write([signed_streak = *shown](Database& db) { sign_streak(db, signed_streak); });
    refresh_streaks();  // a read that started earlier would restore the row without initials
}

void Records::forget() {
    // Clear the memory only after the write, so that rounds which are still being saved are forgotten too.
    saves_.write(forget_rounds, [this] {
        remembered_.clear();
        unforgotten_ = 0;
        memory_edition_ += 1;
    });
}

void Records::add(const Round& round, const Match& match) {
    if (match.climbs_ladder()) beaten_.push_back(round.opponent);
    remembered_.push_back(round);
    unforgotten_ += 1;
    if (std::ssize(remembered_) > Duel::remembered_rounds) remembered_.erase(remembered_.begin());
    memory_edition_ += 1;
    duel_.add(round);
    splits_.add(round.opponent, round.difficulty, Tally::of(round.outcome()));
    recent_.push_back(round.throws);
    if (recent_.size() > recent_size) recent_.erase(recent_.begin());
    page_.clear();
    refresh_streaks();
}

void Records::refresh_streaks() {
    saves_.read([book = book_](Database& db) { return load_top_streaks(db, book); },
                [this, book = book_](const std::vector<Streak>& streaks) {
                    if (book == book_) streaks_ = streaks;
                });
}

}  // namespace sg
