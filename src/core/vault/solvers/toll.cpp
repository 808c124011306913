#include "core/vault/solvers/toll.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace sg {
namespace {

// The purse for every range within 1 to `highest_toll`.
class TollTable {
public:
    TollTable() : purses_(column_start(highest_toll + 1)) {
        for (int high = 2; high <= highest_toll; ++high) fill_column(high);
    }

    int needs(int low, int high) const { return column(high)[low]; }

private:
    struct Guess {
        int number = 0;
        int cost = std::numeric_limits<int>::max();  // if the answer is "higher"
    };

    // The column for `high` holds each `low` from 0 to `high`.
    static int column_start(int high) { return high * (high + 1) / 2; }
    const std::uint16_t* column(int high) const { return &purses_[column_start(high)]; }

    static Guess cheapest_among(Range guesses, const std::uint16_t* purses) {
        Guess cheapest;
        // The purse only grows as the guess falls, so stop once no lower guess can be cheaper.
        for (int guess = guesses.high;
             guess >= guesses.low && guesses.low + purses[guess + 1] <= cheapest.cost; --guess)
            if (guess + purses[guess + 1] <= cheapest.cost) cheapest = {guess, guess + purses[guess + 1]};
        return cheapest;
    }

    // Up to a guess called the balance, "higher" is the dearer answer. Above it "lower" is, and the cost only
    // grows. So the best guess is just above the balance, or the cheapest from `low` to the balance. The
    // balance only moves down as `low` does, and seldom passes the cheapest guess.
    void fill_column(int high) {
        std::uint16_t* const purses = &purses_[column_start(high)];
        int balance = high - 1;
        const std::uint16_t* up_to_balance = column(balance);
        const std::uint16_t* under_balance = column(balance - 1);
        Guess cheapest;
        int purse = 0;  // for the range from low + 1
        for (int low = high - 1; low >= 1; --low) {
            if (low + purse <= cheapest.cost) cheapest = {low, low + purse};
            while (balance > low && under_balance[low] > purses[balance + 1]) {
                --balance;
                up_to_balance = std::exchange(under_balance, column(balance - 1));
            }
            if (cheapest.number > balance) cheapest = cheapest_among({low, balance}, purses);
            purse = std::min(cheapest.cost, balance + 1 + up_to_balance[low]);
            purses[low] = static_cast<std::uint16_t>(purse);
        }
    }

    std::vector<std::uint16_t> purses_;
};

}  // namespace

int toll_needs(Range open) {
    static const TollTable table;
    return table.needs(open.low, open.high);
}

}  // namespace sg
