#include "core/vault/solvers/liar.hpp"

#include <algorithm>
#include <utility>

#include "core/vault/narrowing.hpp"

namespace sg {
namespace {

// The numbers that are still possible. Those that fit every answer form one range, so three counts describe
// any state.
struct Suspects {
    int below = 0;    // possible only if the safe has lied
    int trusted = 0;  // possible if the safe has not lied
    int above = 0;    // possible only if the safe has lied
};

// A table indexed by the number of guesses, `below` and `trusted`. It holds the largest `above` that can
// still be solved, or -1. Any smaller `above` can be solved too.
class LiarTable {
public:
    LiarTable() {
        layers_.emplace_back(side * side, -1).front() = 0;
        while (!can_solve(layers_.back(), {most, most, most})) add_layer();
    }

    int needs(Suspects suspects) const {
        const auto enough = std::ranges::partition_point(
            layers_, [&](const Layer& layer) { return !can_solve(layer, suspects); });
        return static_cast<int>(enough - layers_.begin());
    }

private:
    using Layer = std::vector<int>;
    static constexpr int most = liar_range.size();
    static constexpr std::size_t side = most + 1;

    static bool can_solve(const Layer& layer, Suspects suspects) {
        const int trusted = std::min(suspects.trusted, most);
        const int below = std::min(suspects.below, most - trusted);
        return suspects.above <= layer[below * side + trusted];
    }

    // Computes one table entry. `plain` is how many numbers the remaining guesses can search after the lie.
    static int most_above(const int* rest, int plain, int below, int trusted) {
        if (trusted == 0) return std::max(-1, 2 * plain + 1 - below);
        const int* row = rest + below * side;
        int best = -1;
        // Try guessing a trusted number. The trusted numbers that contradict the answer then become possible
        // only by a lie.
        for (int under = 0; under < trusted; ++under) {
            const int over = trusted - 1 - under;
            if (over <= row[under] && rest[under * side + over] > best) best = rest[under * side + over];
        }
        // Try guessing in `below` or `above`. Go as far from the trusted numbers as possible, such that
        // binary search can still finish if the answer points away from them.
        const int reach = plain - trusted + 1;
        if (reach <= 0) return best;
        if (below > 0) best = std::max(best, rest[std::max(0, below - reach) * side + trusted]);
        if (row[trusted] >= 0) best = std::max(best, row[trusted] + reach);
        return best;
    }

    void add_layer() {
        const int plain = (1 << (layers_.size() - 1)) - 1;
        Layer next(side * side, -1);
        for (int below = 0; below <= most; ++below)
            for (int trusted = 0; below + trusted <= most; ++trusted)
                next[below * side + trusted] = most_above(layers_.back().data(), plain, below, trusted);
        layers_.push_back(std::move(next));
    }

    std::vector<Layer> layers_;  // indexed by the number of guesses
};

int needed_for(Suspects suspects) {
    static const LiarTable table;
    return table.needs(suspects);
}

Suspects suspects_within(std::span<const Stretch> possible, int low, int high) {
    Suspects found;
    int* flank = &found.below;
    for (const auto& [range, lies] : possible) {
        const int count = std::max(0, std::min(high, range.high) - std::max(low, range.low) + 1);
        if (lies == 0) flank = &found.above;
        (lies == 0 ? found.trusted : *flank) += count;
    }
    return found;
}

constexpr int past_any_number = 1'000'000;

struct LiarCut {
    LiarCut(std::span<const Stretch> possible, int guess)
        : under(suspects_within(possible, 0, guess - 1)),
          on(suspects_within(possible, guess, guess)),
          over(suspects_within(possible, guess + 1, past_any_number)) {}

    int needs() const {
        return 1 + std::max(needed_for({under.trusted + over.below, over.trusted, over.above}),
                            needed_for({under.below, under.trusted, over.trusted + under.above}));
    }

    AnswerOdds odds(int guesses_to_go) const {
        const auto weight = [](Suspects some, int places) {
            return some.below + some.above + some.trusted * places;
        };
        const int higher = weight(over, guesses_to_go) + under.trusted;
        const int lower = weight(under, guesses_to_go) + over.trusted;
        const int hit = weight(on, guesses_to_go + 1);
        const double all = std::max(1, higher + lower + hit);
        return {higher / all, lower / all, hit / all};
    }

    Suspects under;
    Suspects on;
    Suspects over;
};

struct LiarSafe {
    int secret = 0;
    int lie_on = 0;
};

// Plays against all the safes together, so that each state is solved only once.
void count_liar_wins(std::span<const Stretch> possible, std::span<const LiarSafe> safes, int attempt,
                     std::vector<double>& wins) {
    if (safes.empty()) return;
    const int guess = best_against_liar(possible);
    std::array<std::vector<LiarSafe>, 3> by_answer;
    for (const LiarSafe& safe : safes) {
        const Answer answer =
            safe.lie_on == attempt ? false_answer(guess, safe.secret) : true_answer(guess, safe.secret);
        by_answer[static_cast<int>(answer)].push_back(safe);
    }
    wins[attempt] += static_cast<double>(by_answer[static_cast<int>(Answer::Hit)].size());
    for (const Answer answer : {Answer::Higher, Answer::Lower})
        count_liar_wins(narrowed(possible, guess, answer, 1), by_answer[static_cast<int>(answer)],
                        attempt + 1, wins);
}

}  // namespace

AnswerOdds liar_odds(std::span<const Stretch> possible, int guess) {
    return LiarCut(possible, guess).odds(liar_needs(possible));
}

int liar_needs(std::span<const Stretch> possible) {
    return needed_for(suspects_within(possible, 0, past_any_number));
}

int liar_needs_with(std::span<const Stretch> possible, int guess) {
    return LiarCut(possible, guess).needs();
}

int best_against_liar(std::span<const Stretch> possible) {
    constexpr double rounding = 1e-9;  // symmetric guesses tie, and the lower must win on every machine
    const int needs = liar_needs(possible);
    int best = 0;
    double best_bits = -1;
    for (const Stretch& stretch : possible) {
        for (int guess = stretch.range.low; guess <= stretch.range.high; ++guess) {
            const LiarCut cut(possible, guess);
            if (cut.needs() > needs) continue;
            const double bits = cut.odds(needs).expected_bits();
            if (bits < best_bits + rounding) continue;
            best = guess;
            best_bits = bits;
        }
    }
    return best;
}

const std::vector<double>& liar_shares() {
    static const std::vector<double> shares = [] {
        const std::array<Stretch, 1> start{{{liar_range, 0}}};
        std::vector<LiarSafe> safes;
        for (int secret = liar_range.low; secret <= liar_range.high; ++secret)
            for (int lie_on = 0; lie_on <= latest_lie; ++lie_on) safes.push_back({secret, lie_on});
        std::vector<double> wins(liar_needs(start) + 1);
        count_liar_wins(start, safes, 1, wins);
        for (double& count : wins) count /= static_cast<double>(safes.size());
        return wins;
    }();
    return shares;
}

}  // namespace sg
