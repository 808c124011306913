// The heist's file: what it refuses, and the design rules that the shipped safes keep.
#include "store/vault/heist_file.hpp"

#include <gmock/gmock.h>

#include "core/vault/planning.hpp"
#include "core/vault/rules.hpp"
#include "core/vault/solver.hpp"
#include "store/files/folders.hpp"

namespace sg {
namespace {

std::vector<HeistSafe> shipped_safes() {
    std::vector<HeistSafe> safes;
    for (const Building& building : read_heist(asset_folder() / "vault" / "heist.toml").buildings)
        safes.insert(safes.end(), building.safes.begin(), building.safes.end());
    return safes;
}

// Returns the most and the fewest stars that a way of choosing guesses earns, over a sample of secrets.
Range stars_by(const HeistSafe& safe, const auto& choose) {
    Rng rng(1, Stream::Secret);
    Range stars{most_stars, 0};
    for (int trial = 0; trial < 6; ++trial) {
        VaultGame game = plan_heist(safe, rng);
        for (Safe door(game); door.status() == VaultStatus::Playing; door.answer(game.moves.back().value))
            game.moves.push_back({.value = choose(door.position())});
        const int earned = view_of(game).stars;
        stars = {std::min(stars.low, earned), std::max(stars.high, earned)};
    }
    return stars;
}

std::string heist_refusal(const std::string& safes) try {
    parse_heist("[[building]]\nid = 'shop'\nstars_needed = 0\nsafes = [\n" + safes + "]", "heist.toml");
    return "";
} catch (const std::runtime_error& error) {
    return error.what();
}

TEST(HeistFile, BestPlayEarnsThreeStarsOnEverySafe) {
    const std::vector<HeistSafe> safes = shipped_safes();
    EXPECT_EQ(safes.size(), 30U);
    for (const HeistSafe& safe : safes) {
        const Solver solver(safe.law, safe.range);
        EXPECT_EQ(stars_by(safe, [&](const Position& position) { return solver.best_guess(position); }).low,
                  3)
            << safe.id;
    }
}

TEST(HeistFile, HalvingSlipsOnEverySafeButTheClassicOnes) {
    const auto halve = [](const Position& position) {
        const int middle = position.open.midpoint();
        return position.allows(middle) ? middle : middle + 1;
    };
    for (const HeistSafe& safe : shipped_safes())
        EXPECT_EQ(stars_by(safe, halve).low == 3, safe.law.classic()) << safe.id;
}

TEST(HeistFile, ABadSafeIsRefusedWithItsLine) {
    using testing::HasSubstr;
    const std::string good = "{ id = 'a', law = 'Alarm', range = [1, 9], spare = 0 },\n";
    EXPECT_EQ(heist_refusal(good), "");
    EXPECT_THAT(heist_refusal(good + good), HasSubstr("heist.toml:6"));
    EXPECT_THAT(heist_refusal("{ id = 'a', law = 'siren', range = [1, 9], spare = 0 }"),
                HasSubstr("siren is not a law"));
    EXPECT_THAT(heist_refusal("{ id = 'a', law = 'trips=2 toll=1', range = [1, 31], spare = 0 }"),
                HasSubstr("at most 30 numbers"));
}

}  // namespace
}  // namespace sg
