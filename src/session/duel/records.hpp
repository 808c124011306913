// The player's Duel statistics, leaderboard and history, cached so that no screen waits for the disk.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/duel/duel_stats.hpp"
#include "core/duel/tells.hpp"
#include "core/opponents/ladder.hpp"
#include "store/duel/record_book.hpp"

namespace sg {

class SaveQueue;

// Holds the records of one rule set at a time: classic, until `switch_to` is called.
class Records {
public:
    static constexpr std::size_t recent_size = 200;

    explicit Records(SaveQueue& saves) : saves_(saves) {}

    const RecordBook& book() const { return book_; }
    const DuelStats& duel() const { return duel_; }
    const std::map<std::string, Tally>& by_opponent() const { return splits_.by_opponent; }
    // Returns the results by difficulty, rounded down to 0, 25, 50, 75 or 100.
    const std::map<int, Tally>& by_difficulty() const { return splits_.by_difficulty; }
    // Returns the number of rounds played under all rule sets, as of the last `refresh`.
    int rounds_of_all_sets() const { return rounds_of_all_sets_; }
    const std::vector<Streak>& streaks() const { return streaks_; }
    // Returns the last rounds played, oldest first.
    const std::vector<Exchange>& recent() const { return recent_; }
    // Returns a past round; `back` is 0 for the newest. Null until `load_history` has fetched it.
    const Round* history(int back) const;
    // Returns the rounds that the Oracle remembers, oldest first. `memory_edition` changes whenever they do.
    const std::vector<Round>& remembered() const { return remembered_; }
    int memory_edition() const { return memory_edition_; }
    // Returns the habits in the remembered rounds. `rules` must be those of this book.
    Tells tells(const RuleSet& rules) const;
    bool has_beaten(std::string_view opponent) const;
    // Returns the easiest opponent on the ladder that is not yet beaten, or the hardest if all are beaten.
    std::string_view next_rung() const;
    bool can_challenge(std::string_view opponent) const { return rung_is_open(opponent, beaten_); }
    bool crown_locked(std::string_view opponent) const {
        return opponent == ladder_ids.back() && !reached_top(beaten_);
    }
    // Returns the initials to suggest for the next leaderboard entry.
    std::string usual_initials() const;

    // Loads another rule set's records in the background, then calls `then`. The records are empty until
    // then.
    void switch_to(RecordBook book, std::function<void()> then);
    // Rereads the save, because another running copy of the game may have added to it.
    void refresh();
    void load_history(int first, int count);
    void sign(std::int64_t streak, const std::string& initials);
    // Adds a round to the cached records. Call after the round is saved.
    void add(const Round& round, const Match& match);
    void forget();

private:
    void reread(std::function<void()> then);
    void refresh_streaks();

    SaveQueue& saves_;
    RecordBook book_;
    DuelStats duel_;
    DuelSplits splits_;
    int rounds_of_all_sets_ = 0;
    std::vector<Streak> streaks_;
    std::vector<Exchange> recent_;
    std::vector<Round> remembered_;
    int unforgotten_ = 0;  // includes the rounds that no longer fit in `remembered_`
    int memory_edition_ = 0;
    std::vector<std::string> beaten_;
    std::vector<Round> page_;
    int page_start_ = 0;
};

}  // namespace sg
