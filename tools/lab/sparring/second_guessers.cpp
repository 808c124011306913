// Bots like Iocaine Powder and Greenberg. They predict the rival, and also the rival's prediction of them.
#include <algorithm>

#include "lab/sparring/sparrer.hpp"

namespace sg::lab::sparring {
namespace {

// A prediction of both sides' throws in the next round.
struct PairGuess {
    int mine = 0;
    int theirs = 0;
};

// Finds the last time that the latest rounds occurred, and predicts that the same throws will follow.
class HistoryMatcher {
public:
    HistoryMatcher(View view, std::vector<int> lengths)
        : view_(view), lengths_(std::move(lengths)), last_seen_(lengths_.size()) {}

    // Call once a round. Appends a guess for each length, taken from the longest match up to that length.
    void guess(const History& history, std::vector<PairGuess>& guesses) {
        PairGuess longest{history.mine(), history.theirs()};
        for (std::size_t i = 0; i < lengths_.size(); ++i) {
            if (history.rounds() >= lengths_[i]) {
                int& seen_at = last_seen_[i][history.context(view_, lengths_[i])];
                if (seen_at > 0)
                    longest = {history.mine(history.rounds() - seen_at),
                               history.theirs(history.rounds() - seen_at)};
                seen_at = history.rounds();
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

    PairGuess guess(const History& history) {
        return {count(mine_, history.mine()), count(theirs_, history.theirs())};
    }

private:
    int count(ThrowCounts& counts, int thrown) const {
        for (double& uses : counts) uses *= keep_;
        counts[thrown] += 1;
        return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    }

    double keep_;
    ThrowCounts mine_{};
    ThrowCounts theirs_{};
};

// Scores each predicted throw in its three rotations. Old scores are multiplied by `keep` each round.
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
    // The throw of the best-scoring predictor. `no_leader` if none beats random play, which scores 0.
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
    std::vector<ThrowCounts> scores_;
};

// A memory or a horizon is a decay factor: the share of old counts that is kept each round.
struct SecondGuesserSettings {
    std::vector<int> match_lengths;
    std::vector<double> frequency_memories;
    std::vector<double> horizons;
};

// Each horizon picks its best predictor. The bot follows the horizon whose picks have scored best.
class SecondGuesser final : public Sparrer {
public:
    explicit SecondGuesser(const SecondGuesserSettings& settings) {
        for (const View view : {View::Both, View::Theirs, View::Mine})
            matchers_.emplace_back(view, settings.match_lengths);
        for (const double keep : settings.frequency_memories) frequencies_.emplace_back(keep);
        for (const double keep : settings.horizons) horizons_.emplace_back(keep);
    }

private:
    int play(Rng& rng) const override {
        const int thrown = horizon_picker_.leader(leaders_, 1);
        return thrown == Horizon::no_leader ? rng.below(3) : thrown;
    }
    void learn(int /*mine*/, int theirs) override {
        for (Horizon& horizon : horizons_) horizon.score(advice_, theirs);
        horizon_picker_.score(leaders_, theirs);
    }
    void prepare() override {
        std::vector<PairGuess> guesses;
        for (HistoryMatcher& matcher : matchers_) matcher.guess(history(), guesses);
        for (FrequencyGuesser& frequency : frequencies_) guesses.push_back(frequency.guess(history()));
        advice_.clear();
        for (const PairGuess guess : guesses) advice_.insert(advice_.end(), {guess.theirs, guess.mine});
        leaders_.clear();
        for (const Horizon& horizon : horizons_) leaders_.push_back(horizon.leader(advice_, 3));
    }

    std::vector<HistoryMatcher> matchers_;
    std::vector<FrequencyGuesser> frequencies_;
    std::vector<Horizon> horizons_;
    Horizon horizon_picker_{1};
    std::vector<int> advice_;
    std::vector<int> leaders_;
};

}  // namespace

std::vector<SparringBot> second_guessing_bots() {
    const auto bot = bot_of<SecondGuesser, SecondGuesserSettings>;
    const std::string kind = "second-guesser";
    return {
        bot("hasty-second-guesser", kind, {{1, 3}, {0.9}, {0.95, 0.8}}),
        bot("patient-second-guesser", kind, {{2, 6, 20}, {1}, {1, 0.98}}),
        bot(std::string(strong_second_guesser), kind,
            {{1, 2, 3, 5, 10, 20}, {1, 0.99, 0.9, 0.7, 0}, {1, 0.99, 0.95, 0.9, 0.7}}),
    };
}

}  // namespace sg::lab::sparring
