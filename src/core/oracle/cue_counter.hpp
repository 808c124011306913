// One predictor for any rule set: it counts what the player did after each cue of one shape.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "core/duel/pattern.hpp"
#include "core/duel/rule_set.hpp"

namespace sg::prediction {

// Who beats whom, as a table.
class Payoffs {
public:
    explicit Payoffs(const RuleSet& rules);

    int size() const { return size_; }
    int operator()(Throw mine, Throw theirs) const {
        return cells_[index_of(mine) * size_ + index_of(theirs)];
    }

private:
    int size_;
    std::vector<int> cells_;
};

struct CueShape {
    std::string_view id;  // as a Leader's
    Frame frame = Frame::Throw;
    // How many of the latest of each are in the cue.
    int player = 0;
    int machine = 0;
    int outcomes = 0;
};

class CueCounter {
public:
    // `keep` is the share of a cue's counts that lasts each time that it comes again.
    CueCounter(CueShape shape, double keep) : shape_(shape), keep_(keep) {}

    // Sets the odds for the round after `rounds`. Where it knows nothing they are the `usual` ones.
    void look(std::span<const Exchange> rounds, const Payoffs& payoffs, std::span<const double> usual);
    void learn(Throw thrown);

    std::string_view id() const { return shape_.id; }
    std::span<const double> odds() const { return odds_; }
    // The log-likelihood of the player's throws under its odds, fading with age.
    double form() const { return form_; }
    // The cue as it stands, and the move that `thrown` would be after it, with no counts. None too early on.
    std::optional<Pattern> pattern_for(std::span<const Exchange> rounds, Throw thrown) const;
    // The share of all gestures that would be the same move.
    double chance_of_move(Throw thrown) const;

private:
    using Counts = std::array<double, RuleSet::most_gestures>;

    std::optional<int> cue_key(std::span<const Exchange> rounds) const;

    CueShape shape_;
    double keep_;
    std::map<int, Counts> counts_;  // of each move, by cue
    std::optional<int> cue_;
    std::vector<int> moves_;  // the one that each throw would be
    std::vector<double> odds_;
    double form_ = 0;
};

}  // namespace sg::prediction
