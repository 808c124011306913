#include "session/records.hpp"

#include <algorithm>

#include "core/duel/duel.hpp"
#include "store/duel_table.hpp"
#include "store/progress_table.hpp"
#include "store/save_queue.hpp"
#include "store/streak_table.hpp"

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

bool Records::has_beaten(std::string_view opponent) const {
    return std::ranges::count(beaten_, opponent) > 0;
}

void Records::refresh() {
    struct Saved {
        DuelStats duel;
        std::vector<Round> recent;
        std::vector<Round> remembered;
        std::vector<std::string> beaten;
    };
    const auto load = [](Database& db) {
        return Saved{load_duel_stats(db), load_rounds(db, 0, recent_size),
                     load_remembered(db, Duel::remembered_rounds), load_beaten(db)};
    };
    saves_.read(load, [this](const Saved& saved) {
        if (saves_.behind()) return;  // what is in memory is the newer
        duel_ = saved.duel;
        recent_.resize(saved.recent.size());
        std::ranges::transform(saved.recent, recent_.rbegin(), &Round::throws);
        if (std::exchange(remembered_, saved.remembered) != remembered_) memory_edition_ += 1;
        beaten_ = saved.beaten;
    });
    refresh_streaks();
}

void Records::load_history(int first, int count) {
    saves_.read([=](Database& db) { return load_rounds(db, first, count); },
                [this, first](const std::vector<Round>& rounds) {
                    page_ = rounds;
                    page_start_ = first;
                });
}

void Records::sign(std::int64_t streak, const std::string& initials) {
    for (Streak& shown : streaks_)
        if (shown.id == streak) shown.initials = initials;
    saves_.write([=](Database& db) { sign_streak(db, streak, initials); });
    refresh_streaks();  // a read already under way would bring back the unsigned row
}

void Records::forget() {
    // Once the write is done, so that rounds still on their way to the disk are forgotten too.
    saves_.write(forget_rounds, [this] {
        remembered_.clear();
        memory_edition_ += 1;
    });
}

void Records::add(const Round& round, const Match& match) {
    if (match.climbs_ladder()) beaten_.push_back(round.opponent);
    remembered_.push_back(round);
    if (std::ssize(remembered_) > Duel::remembered_rounds) remembered_.erase(remembered_.begin());
    memory_edition_ += 1;
    duel_.add(round);
    recent_.push_back(round.throws);
    if (recent_.size() > recent_size) recent_.erase(recent_.begin());
    page_.clear();
    refresh_streaks();
}

void Records::refresh_streaks() {
    saves_.read(load_top_streaks, [this](const std::vector<Streak>& streaks) {
        if (!saves_.behind()) streaks_ = streaks;
    });
}

}  // namespace sg
