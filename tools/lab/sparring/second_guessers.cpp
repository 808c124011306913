// Bots in the manner of Iocaine Powder and Greenberg, which also ask what the rival expects of them.
#include <algorithm>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

// Of both throws in the coming round.
struct PairGuess {
    int mine = 0;
    int theirs = 0;
};

// Guesses that what followed the latest rounds last time will follow again.
class HistoryMatcher {
public:
    HistoryMatcher(View view, std::vector<int> lengths)
        : view_(view), lengths_(std::move(lengths)), last_seen_(lengths_.size()) {}

    // Call once a round. Gives a guess for each length, from the longest match within it.
    void guess(const Past& past, std::vector<PairGuess>& guesses) {
        PairGuess longest{past.mine(), past.theirs()};
        for (std::size_t i = 0; i < lengths_.size(); ++i) {
            if (past.rounds() >= lengths_[i]) {
                int& seen_at = last_seen_[i][past.context(view_, lengths_[i])];
                if (seen_at > 0)
                    longest = {past.mine(past.rounds() - seen_at), past.theirs(past.rounds() - seen_at)};
                seen_at = past.rounds();
            }
            guesses.push_back(longest);
        }
    }

private:
    View view_;
    std::vector<int> lengths_;  // shortest first
    std::vector<std::unordered_map<std::uint64_t, int>> last_seen_;
};

// Guesses each side's commonest throw.
class FrequencyGuesser {
public:
    explicit FrequencyGuesser(double keep) : keep_(keep) {}

    PairGuess guess(const Past& past) { return {count(mine_, past.mine()), count(theirs_, past.theirs())}; }

private:
    int count(Tally& tally, int thrown) const {
        for (double& uses : tally) uses *= keep_;
        tally[thrown] += 1;
        return static_cast<int>(std::ranges::max_element(tally) - tally.begin());
    }

    double keep_;
    Tally mine_{};
    Tally theirs_{};
};

// Scores advisers, each in three rotations, over one horizon.
class Horizon {
public:
    static constexpr int no_leader = -1;

    explicit Horizon(double keep) : keep_(keep) {}

    void score(const std::vector<int>& advice, int theirs) {
        scores_.resize(advice.size());
        for (std::size_t i = 0; i < advice.size(); ++i) {
            for (double& points : scores_[i]) points *= keep_;
            if (advice[i] == no_leader) continue;
            scores_[i][(theirs + 4 - advice[i]) % 3] += 1;
            scores_[i][(theirs + 5 - advice[i]) % 3] -= 1;
        }
    }
    // The leader's throw. Chance scores nothing, so a leader must be above that.
    int leader(const std::vector<int>& advice, int rotations) const {
        int thrown = no_leader;
        double best = 0;
        for (std::size_t i = 0; i < scores_.size(); ++i)
            for (int rotation = 0; rotation < rotations; ++rotation) {
                if (scores_[i][rotation] <= best) continue;
                best = scores_[i][rotation];
                thrown = advice[i] == no_leader ? no_leader : (advice[i] + rotation) % 3;
            }
        return thrown;
    }

private:
    double keep_;
    std::vector<Tally> scores_;
};

// Memories are given as the share kept each round.
struct Depth {
    std::vector<int> match_lengths;
    std::vector<double> frequency_memories;
    std::vector<double> horizons;
};

// Each horizon has a leading guess, and the horizon whose leaders have done best is followed.
class SecondGuesser final : public Sparrer {
public:
    explicit SecondGuesser(const Depth& depth) {
        for (const View view : {View::Both, View::Theirs, View::Mine})
            matchers_.emplace_back(view, depth.match_lengths);
        for (const double keep : depth.frequency_memories) frequencies_.emplace_back(keep);
        for (const double keep : depth.horizons) horizons_.emplace_back(keep);
    }

private:
    int play(Rng& rng) const override {
        const int thrown = umpire_.leader(leaders_, 1);
        return thrown == Horizon::no_leader ? rng.below(3) : thrown;
    }
    void learn(int /*mine*/, int theirs) override {
        for (Horizon& horizon : horizons_) horizon.score(advice_, theirs);
        umpire_.score(leaders_, theirs);
    }
    void prepare() override {
        std::vector<PairGuess> guesses;
        for (HistoryMatcher& matcher : matchers_) matcher.guess(past(), guesses);
        for (FrequencyGuesser& frequency : frequencies_) guesses.push_back(frequency.guess(past()));
        advice_.clear();
        for (const PairGuess guess : guesses) advice_.insert(advice_.end(), {guess.theirs, guess.mine});
        leaders_.clear();
        for (const Horizon& horizon : horizons_) leaders_.push_back(horizon.leader(advice_, 3));
    }

    std::vector<HistoryMatcher> matchers_;
    std::vector<FrequencyGuesser> frequencies_;
    std::vector<Horizon> horizons_;
    Horizon umpire_{1};
    std::vector<int> advice_;
    std::vector<int> leaders_;
};

}  // namespace

std::vector<SparringBot> second_guessing_bots() {
    const auto bot = bot_of<SecondGuesser, Depth>;
    const std::string kind = "second-guesser";
    return {
        bot("hasty-second-guesser", kind, {{1, 3}, {0.9}, {0.95, 0.8}}),
        bot("patient-second-guesser", kind, {{2, 6, 20}, {1}, {1, 0.98}}),
        bot(std::string(strong_second_guesser), kind,
            {{1, 2, 3, 5, 10, 20}, {1, 0.99, 0.9, 0.7, 0}, {1, 0.99, 0.95, 0.9, 0.7}}),
    };
}

}  // namespace sg::lab::sparring
