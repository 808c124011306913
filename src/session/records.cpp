#include "session/records.hpp"

#include <algorithm>

#include "store/duel_table.hpp"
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

void Records::refresh() {
    saves_.read([](Database& db) { return std::pair{load_duel_stats(db), load_rounds(db, 0, recent_size)}; },
                [this](const std::pair<DuelStats, std::vector<Round>>& saved) {
                    if (saves_.behind()) return;  // what is in memory is the newer
                    duel_ = saved.first;
                    recent_.resize(saved.second.size());
                    std::ranges::transform(saved.second, recent_.rbegin(), &Round::throws);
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

void Records::add(const Round& round) {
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
