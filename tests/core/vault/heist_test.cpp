// The heist's progress, its stars, and the Daily's weekdays.
#include "core/vault/heist.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/vault/coach/coach.hpp"
#include "core/vault/planning.hpp"
#include "core/vault/solver.hpp"
#include "core/vault/vault_games.hpp"

namespace sg {
namespace {

using namespace std::chrono_literals;

Heist two_buildings() {
    return {{{"shop", 0, {{.id = "a"}, {.id = "b"}}}, {"bank", 3, {{.id = "c"}, {.id = "d"}}}}};
}

std::string reachable_with(const HeistStars& stars) {
    std::string ids;
    for (const char* id : {"a", "b", "c", "d", "unknown"})
        if (within_reach(two_buildings(), stars, id)) ids += id;
    return ids;
}

int stars_for(int secret, const std::vector<int>& guesses) {
    Rng rng(1, Stream::Secret);
    VaultGame game = plan_heist({"bell", {.trips = 2}, {1, 10}, 4}, rng);
    game.secret = secret;
    return view_of(with_guesses(game, guesses)).stars;
}

TEST(Heist, ASafeNeedsTheOneBeforeItAndABuildingNeedsStars) {
    EXPECT_EQ(reachable_with({}), "a");
    EXPECT_EQ(reachable_with({{"a", 1}, {"b", 1}, {"removed", 3}}), "ab");
    EXPECT_EQ(reachable_with({{"a", 3}}), "abc");
    EXPECT_EQ(reachable_with({{"a", 3}, {"c", 1}}), "abcd");
}

TEST(Heist, ItSuggestsANewSafeFirstAndThenAMissingStar) {
    const Heist heist = two_buildings();
    EXPECT_EQ(suggested_safe(heist, {{"a", 1}}).id, "b");
    EXPECT_EQ(suggested_safe(heist, {{"a", 1}, {"b", 1}}).id, "a");
    EXPECT_EQ(suggested_safe(heist, {{"a", 3}, {"b", 3}, {"c", 3}, {"d", 3}}).id, "d");
    EXPECT_EQ(heist.safe_after("b"), heist.safe("c"));
    EXPECT_EQ(heist.safe_after("d"), nullptr);
}

TEST(Heist, EachSlipCostsAStarHoweverLuckyItWas) {
    EXPECT_EQ(stars_for(10, {4, 7, 9, 10}), 3);
    EXPECT_EQ(stars_for(5, {5}), 2);
    EXPECT_EQ(stars_for(9, {5, 9}), 1);
    EXPECT_EQ(stars_for(10, {1, 2, 3, 4, 10}), 1);
    EXPECT_EQ(stars_for(1, {4, 2}), 0);
}

TEST(Heist, TheSecretIsAnyNumberButASoundOpening) {
    Rng rng(1, Stream::Secret);
    std::set<int> secrets;
    for (int trial = 0; trial < 100; ++trial)
        secrets.insert(plan_heist({"toll", toll_law, {1, 5}, 0}, rng).secret);
    EXPECT_EQ(secrets, (std::set{1, 3, 5}));
}

TEST(VaultDaily, ItsLawFollowsTheWeekdayAndItsRangeVaries) {
    std::vector<std::string> laws;
    std::set<int> monday_highs;
    for (int day = 0; day < 70; ++day) {
        const VaultTerms terms =
            plan_daily(std::chrono::sys_days(2027y / 1 / 4) + std::chrono::days(day)).terms;
        if (day < 7) laws.push_back(id_of(terms.law));
        EXPECT_EQ(id_of(terms.law), laws[day % 7]);
        if (day % 7 == 0) monday_highs.insert(terms.range.high);
    }
    EXPECT_THAT(laws, testing::ElementsAre("alarm", "echo", "toll", "runner", "liar", "trips=3 flight=10",
                                           "trips=3 toll=1"));
    EXPECT_GT(monday_highs.size(), 5U);
}

}  // namespace
}  // namespace sg
