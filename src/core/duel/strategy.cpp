#include "core/duel/strategy.hpp"

#include <algorithm>
#include <cmath>

namespace sg {
namespace {

// Simplex tableau. Rows: the constraints, then the objective. Columns: the gestures, the slack variables,
// then the bounds.
using Tableau = std::vector<std::vector<double>>;

constexpr double pivot_tolerance = 1e-9;
constexpr double mix_scale = 1e6;

// Builds the linear program: maximise the sum of the weights, while no gesture gains more than 1 against
// them. Adding 2 to every payoff makes it positive without changing the best strategy.
Tableau tableau_of(const RuleSet& rules) {
    const std::size_t size = rules.gestures.size();
    Tableau rows(size + 1, std::vector<double>(2 * size + 1));
    for (const Throw rival : rules.throws()) {
        std::vector<double>& row = rows[index_of(rival)];
        for (const Throw mine : rules.throws()) row[index_of(mine)] = 2 - payoff(rules, mine, rival);
        row[size + index_of(rival)] = 1;
        row.back() = 1;
    }
    std::fill_n(rows.back().begin(), size, -1);
    return rows;
}

// Returns the pivot row. Ties go to the lowest variable (Bland's rule), so the search cannot loop forever.
int tightest_row(const Tableau& rows, const std::vector<int>& basis, int column) {
    int best = -1;
    for (int row = 0; row < std::ssize(basis); ++row) {
        if (rows[row][column] < pivot_tolerance) continue;
        const double gap =
            best < 0 ? -1 : rows[row].back() / rows[row][column] - rows[best].back() / rows[best][column];
        if (gap < -pivot_tolerance || (gap < pivot_tolerance && basis[row] < basis[best])) best = row;
    }
    return best;
}

void pivot_on(Tableau& rows, int row, int column) {
    std::vector<double> unit = rows[row];
    for (double& cell : unit) cell /= rows[row][column];
    for (std::vector<double>& other : rows) {
        const double factor = other[column];
        for (std::size_t at = 0; at < unit.size(); ++at) other[at] -= factor * unit[at];
    }
    rows[row] = unit;
}

}  // namespace

int payoff(const RuleSet& rules, Throw mine, Throw theirs) {
    if (mine == theirs) return 0;
    return rules.beats(mine, theirs) ? 1 : -1;
}

Throw best_counter(const RuleSet& rules, Throw target, std::span<const int> counts) {
    std::vector<Throw> counters = rules.throws();
    std::erase_if(counters, [&](Throw mine) { return !rules.beats(mine, target); });
    if (counters.size() <= 1) return counters.empty() ? target : counters.front();
    // Ties go to the gesture that beats more gestures.
    return std::ranges::max(counters, {}, [&](Throw mine) {
        std::pair merit{0, 0};
        for (const Throw theirs : rules.throws()) {
            const int won = payoff(rules, mine, theirs);
            merit = {merit.first + won * counts[index_of(theirs)], merit.second + won};
        }
        return merit;
    });
}

Throw counter_in(const RuleSet& rules, Throw target) {
    for (const Throw each : rules.throws())
        if (rules.beats(each, target)) return each;
    return target;
}

Throw bait_for(const RuleSet& rules, Throw expected) {
    std::vector<Throw> answers = rules.throws();
    std::erase_if(answers, [&](Throw answer) { return !rules.beats(answer, expected); });
    if (answers.empty()) return expected;
    return std::ranges::max(rules.throws(), {}, [&](Throw mine) {
        int net = 0;
        for (const Throw answer : answers) net += payoff(rules, mine, answer);
        return net;
    });
}

// Solves the game with the simplex method.
std::vector<int> equilibrium(const RuleSet& rules) {
    const int size = rules.size();
    std::vector<int> weights(size, rules.balanced() ? 1 : 0);
    if (rules.balanced()) return weights;
    Tableau rows = tableau_of(rules);
    std::vector<int> basis(size);
    for (int row = 0; row < size; ++row) basis[row] = size + row;
    while (true) {
        const auto gaining =
            std::ranges::find_if(rows.back(), [](double cost) { return cost < -pivot_tolerance; });
        if (gaining == rows.back().end()) break;
        const int column = static_cast<int>(gaining - rows.back().begin());
        const int row = tightest_row(rows, basis, column);
        pivot_on(rows, row, column);
        basis[row] = column;
    }
    for (int row = 0; row < size; ++row)
        if (basis[row] < size)
            weights[basis[row]] =
                static_cast<int>(std::lround(mix_scale * rows[row].back() / rows.back().back()));
    return weights;
}

}  // namespace sg
