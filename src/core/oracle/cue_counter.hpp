// A predictor for any rule set. It counts what the player did after each cue (a situation in recent rounds).
#pragma once

#include <array>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "core/duel/pattern.hpp"
#include "core/duel/rule_set.hpp"

namespace sg::prediction {

// A lookup table of which gesture beats which.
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
    std::string_view id;  // used as Leader::id
    Frame frame = Frame::Throw;
    // How many recent values of each kind the cue includes.
    int player = 0;
    int machine = 0;
    int outcomes = 0;
};

class CueCounter {
public:
    // `keep` is the decay factor: a cue's counts are multiplied by it each time the cue occurs.
    CueCounter(CueShape shape, double keep) : shape_(shape), keep_(keep) {}

    // Computes the odds for the round after `rounds`. Falls back to `usual` where there are no counts.
    void look(std::span<const Exchange> rounds, const Payoffs& payoffs, std::span<const double> usual);
    void learn(Throw thrown);

    std::string_view id() const { return shape_.id; }
    std::span<const double> odds() const { return odds_; }
    // Returns how well this counter has predicted: the log-likelihood of the player's throws, with older
    // rounds weighted less.
    double form() const { return form_; }
    // Returns a Pattern of the current cue and of `thrown` as the move, with counts of 0. Returns nothing if
    // too few rounds were played.
    std::optional<Pattern> pattern_for(std::span<const Exchange> rounds, Throw thrown) const;

private:
    using Counts = std::array<double, RuleSet::most_gestures>;

    std::optional<int> cue_key(std::span<const Exchange> rounds) const;

    CueShape shape_;
    double keep_;
    std::map<int, Counts> counts_;  // move counts, keyed by cue
    std::optional<int> cue_;
    std::vector<int> moves_;  // the move that each throw would be in the next round
    std::vector<double> odds_;
    double form_ = 0;
};

}  // namespace sg::prediction
