#include "lab/vault/simulation.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace sg::lab {
namespace {

TEST(VaultSimulation, TheNineCellsAgreeWithTheirExactValues) {
    struct Row {
        int high;
        int attempts;
        double binary_mean;
        std::array<double, 3> wins;  // by VaultPlayer
    };
    for (const Row& row : {Row{10, 4, 2.9, {1, 0.4, 0.762}}, Row{100, 7, 5.8, {1, 0.07, 0.5102}},
                           Row{1000, 10, 8.987, {1, 0.01, 0.3383}}}) {
        for (const VaultPlayer player : {VaultPlayer::Binary, VaultPlayer::Linear, VaultPlayer::Random}) {
            SCOPED_TRACE(std::to_string(row.high) + " " + std::string(id_of(player)));
            const SimulationResult result = simulate({{1, row.high}, row.attempts, player, 10'000});
            const double exact = row.wins[static_cast<int>(player)];
            EXPECT_NEAR(result.win_rate, exact, 3 * std::sqrt(exact * (1 - exact) / 10'000));
            if (player != VaultPlayer::Binary) continue;
            EXPECT_NEAR(result.mean_attempts, row.binary_mean, 0.045);
        }
    }
}

}  // namespace
}  // namespace sg::lab
