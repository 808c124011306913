// A short exercise on one proven habit: it deals the habit's situation again and again, and counts the
// answers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/duel/tells.hpp"
#include "core/rng.hpp"

namespace sg {

enum class DrillVerdict : std::uint8_t {
    Holds,    // above chance, and not clearly lower than in matches
    Weaker,   // clearly lower than in matches, but still above chance
    Fading,   // clearly lower than in matches
    Avoided,  // clearly below chance, which is a new habit
    Unclear,
};

constexpr std::string_view id_of(DrillVerdict verdict) {
    return std::array<std::string_view, 5>{"holds", "weaker", "fading", "avoided",
                                           "unclear"}[static_cast<int>(verdict)];
}

// Returns every round that sets up the habit's situation.
std::vector<Exchange> situations_for(const Habit& habit, const RuleSet& rules);
// Judges a whole drill, in which the habit showed `times`.
DrillVerdict judge_drill(const Habit& habit, const RuleSet& rules, int times);

class Drill {
public:
    static constexpr int length = 30;

    struct Answer {
        Throw thrown = Throw::Rock;
        bool habitual = false;
    };

    Drill(Habit habit, SharedRules rules, Rng& rng);

    const Habit& habit() const { return habit_; }
    // Returns the round that the next throw follows. It means nothing for an opening habit.
    Exchange situation() const { return situation_; }
    const std::vector<Answer>& answers() const { return answers_; }
    int times() const;
    // Empty until the drill is over, because the tests are only valid for its full length.
    std::optional<DrillVerdict> verdict() const;

    // Does nothing once the drill is over.
    void play(Throw thrown, Rng& rng);

private:
    void deal(Rng& rng);

    Habit habit_;
    SharedRules rules_;
    Exchange situation_;
    std::vector<Answer> answers_;
};

}  // namespace sg
