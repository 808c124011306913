// Set the safe: the plan, the score, the hunter's learning, and the truth of what it says.
#include <gmock/gmock.h>

#include <numeric>
#include <set>

#include "support/pickers.hpp"

namespace sg {
namespace {

using testing::ElementsAre;

HuntPlan multiples_of_three() {
    HuntPlan plan;
    for (int index = 0; index < HuntPlan::size; ++index) plan.numbers[index] = 3 * (index + 1);
    return plan;
}

std::vector<HuntRound> hunts_of(std::initializer_list<int> secrets) {
    Rng rng(1, Stream::Opponent);
    std::vector<HuntRound> past;
    for (const int secret : secrets) past.push_back({secret, plan_hunt(past, rng)});
    return past;
}

// What the screen's sentence claims of one pick, written without `pick_group`.
bool remark_fits(const HuntRemark& remark, const std::vector<HuntRound>& rounds, int index) {
    const int secret = rounds[index].secret;
    const int group = remark.group;
    if (remark.habit == PickHabit::Number) return secret == group;
    if (remark.habit == PickHabit::LastDigit) return std::to_string(secret).back() == '0' + group;
    if (remark.habit == PickHabit::Decade) return Range{10 * group + 1, 10 * group + 10}.contains(secret);
    if (remark.habit == PickHabit::Half) return Range{50 * group + 1, 50 * group + 50}.contains(secret);
    if (index == 0) return false;
    const HuntRound& before = rounds[index - 1];
    if (remark.habit == PickHabit::Step) return secret == before.secret + group;
    if (remark.habit == PickHabit::Crossing) return ((secret <= 50) != (before.secret <= 50)) == (group == 1);
    if (remark.habit == PickHabit::LastPlan) return std::ranges::count(before.plan.numbers, secret) == group;
    bool reused = false;
    for (int earlier = std::max(0, index - 3); earlier < index; ++earlier) {
        const int other = rounds[earlier].secret;
        reused = reused || (other - secret) % 10 == 0 || (other + 9) / 10 == (secret + 9) / 10;
    }
    return reused == (group == 0);
}

TEST(HuntPlan, GuessesTheMiddleOfWhatIsLeft) {
    EXPECT_THAT(multiples_of_three().path_to(48), ElementsAre(48));
    EXPECT_THAT(multiples_of_three().path_to(3), ElementsAre(48, 24, 12, 6, 3));
    EXPECT_THAT(multiples_of_three().path_to(100), ElementsAre(48, 72, 84, 90, 93));
}

TEST(HuntPlan, FindsExactlyTheThirtyOneNumbersThatItCoversWithinFiveGuesses) {
    for (const HuntRound& round : hunts_of({1, 100, 50, 7, 7})) {
        int found = 0;
        for (int secret = 1; secret <= 100; ++secret) {
            const std::vector<int> path = round.plan.path_to(secret);
            EXPECT_LE(path.size(), 5U);
            EXPECT_EQ(path.back() == secret, round.plan.covers(secret));
            found += path.back() == secret ? 1 : 0;
        }
        EXPECT_EQ(found, 31);
    }
}

TEST(HuntPlan, IsReadBackFromItsOwnTextOnly) {
    const std::string text = multiples_of_three().text();
    EXPECT_EQ(parse_hunt_plan(text), multiples_of_three());
    for (const std::string& bad : {std::string(), text + " 99", text.substr(2), "6" + text.substr(1),
                                   "0" + text.substr(1), text.substr(2) + " 101"})
        EXPECT_EQ(parse_hunt_plan(bad), std::nullopt) << bad;
}

TEST(HuntScore, APlayerWhoPicksAtRandomWinsALittleOverHalfOfTheMatches) {
    const auto wins = [](const auto& self, HuntScore score) -> double {
        if (score.over()) return score.won() ? 1 : 0;
        return 0.31 * self(self, score.after(true)) + 0.69 * self(self, score.after(false));
    };
    EXPECT_NEAR(wins(wins, {}), 0.526, 0.001);
}

TEST(Hunter, CoversTheLikeliestNumbers) {
    const std::vector<HuntRound> past = hunts_of({17, 62, 37, 90, 17, 4});
    const PickOdds odds = predict_pick(past);
    EXPECT_NEAR(std::accumulate(odds.begin(), odds.end(), 0.0), 1, 1e-9);
    Rng rng(2, Stream::Opponent);
    const HuntPlan plan = plan_hunt(past, rng);
    double least_covered = 1;
    for (const int number : plan.numbers) least_covered = std::min(least_covered, odds[number - 1]);
    for (int number = 1; number <= 100; ++number)
        EXPECT_TRUE(plan.covers(number) || odds[number - 1] <= least_covered) << number;
}

TEST(Hunter, BreaksTiesByItsSeedSoThatNoFirstPickIsAlwaysSafe) {
    const auto first_plan = [](std::uint64_t seed) {
        Rng rng(seed, Stream::Opponent);
        return plan_hunt({}, rng);
    };
    EXPECT_EQ(first_plan(1), first_plan(1));
    std::set<int> covered;
    for (std::uint64_t seed = 0; seed < 30; ++seed)
        for (const int number : first_plan(seed).numbers) covered.insert(number);
    EXPECT_EQ(covered.size(), 100U);
}

TEST(Hunter, LearnsEachHabitWithinTwentyRounds) {
    for (const Picker& picker : std::span(pickers).subspan(1)) {
        if (picker.percent < 100) continue;
        Rng rng(3, Stream::SimulatedPlayer);
        std::vector<HuntRound> past;
        while (past.size() < 20) play_hunt(past, picker, rng);
        int liked = 0;
        for (int number = 1; number <= 100; ++number) liked += picker.likes(number, past) ? 1 : 0;
        const auto covered = std::ranges::count_if(plan_hunt(past, rng).numbers,
                                                   [&](int number) { return picker.likes(number, past); });
        EXPECT_GE(covered, 0.9 * std::min(liked, 31)) << picker.name;
    }
}

TEST(HuntRemark, NamesAHabitOnlyIfItShowedBeforeThePlanWasSealed) {
    EXPECT_EQ(remark_on(hunts_of({17, 47, 87})), std::nullopt);
    EXPECT_EQ(remark_on(hunts_of({17, 47, 87, 27})), (HuntRemark{PickHabit::LastDigit, 7, 4, 4}));
    EXPECT_EQ(remark_on(hunts_of({17, 47, 87, 22})), (HuntRemark{PickHabit::LastDigit, 7, 3, 4}));
    EXPECT_EQ(remark_on(hunts_of({12, 85, 40, 63, 29})), std::nullopt);
}

std::vector<Picker> pickers_of_every_habit() {
    std::vector<Picker> players(pickers.begin(), pickers.end());
    players.push_back({"low", [](int number, PastHunts) { return number <= 50; }});
    players.push_back({"forties", [](int number, PastHunts) { return number > 40 && number <= 50; }});
    players.push_back(
        {"hides_in_plan", [](int number, PastHunts past) { return past.back().plan.covers(number); }});
    return players;
}

TEST(Hunch, ThereIsNoneBeforeTheFirstPickAndThenItsNumberColumnAndRow) {
    const std::vector<HuntRound> rounds = hunts_of({58, 14});
    EXPECT_THAT(hunches_behind(rounds[0].plan, {}), testing::IsEmpty());
    EXPECT_THAT(hunches_behind(rounds[1].plan, std::span(rounds).first(1)),
                ElementsAre(Hunch{PickHabit::Number, 58}, Hunch{PickHabit::LastDigit, 8},
                            Hunch{PickHabit::Decade, 5}));
}

TEST(Hunch, AStrongHabitIsNamedAlone) {
    const std::vector<HuntRound> rounds = hunts_of({17, 47, 87, 27, 67, 1});
    EXPECT_THAT(hunches_behind(rounds.back().plan, std::span(rounds).first(5)),
                ElementsAre(Hunch{PickHabit::LastDigit, 7}));
}

// Checks that the plan of the last round favours the hunch, and that an earlier pick gave grounds for it.
void expect_true_of_plan_and_picks(Hunch hunch, std::vector<HuntRound> rounds) {
    const HuntRemark claim{hunch.habit, hunch.group};
    const int last = static_cast<int>(rounds.size()) - 1;
    int earlier = 0;
    for (int index = 0; index < last; ++index) earlier += remark_fits(claim, rounds, index) ? 1 : 0;
    EXPECT_GT(earlier, 0);
    int fitting = 0;
    int covered = 0;
    for (int number = 1; number <= 100; ++number) {
        rounds.back().secret = number;
        if (!remark_fits(claim, rounds, last)) continue;
        fitting += 1;
        covered += rounds.back().plan.covers(number) ? 1 : 0;
    }
    EXPECT_GT(covered * 100, fitting * 31);
}

TEST(Hunch, IsAlwaysNamedAfterTheFirstPickAndIsTrueOfThePlanAndThePicks) {
    std::set<PickHabit> named;
    Rng rng(5, Stream::SimulatedPlayer);
    for (const Picker& picker : pickers_of_every_habit())
        for (std::vector<HuntRound> rounds; rounds.size() < 20;) {
            const HuntPlan plan = play_hunt(rounds, picker, rng).plan;
            SCOPED_TRACE(std::string(picker.name) + " in round " + std::to_string(rounds.size()));
            const std::vector<Hunch> hunches =
                hunches_behind(plan, std::span(rounds).first(rounds.size() - 1));
            EXPECT_EQ(hunches.empty(), rounds.size() == 1);
            for (const Hunch hunch : hunches) {
                named.insert(hunch.habit);
                expect_true_of_plan_and_picks(hunch, rounds);
            }
        }
    EXPECT_THAT(named, testing::UnorderedElementsAreArray(all_pick_habits));
}

TEST(HuntRemark, IsAlwaysTrueOfThePicks) {
    std::set<PickHabit> named;
    Rng rng(4, Stream::SimulatedPlayer);
    for (const Picker& picker : pickers_of_every_habit())
        for (std::vector<HuntRound> past; past.size() < 24;) {
            play_hunt(past, picker, rng);
            const std::optional<HuntRemark> remark = remark_on(past);
            if (!remark) continue;
            named.insert(remark->habit);
            const int played = static_cast<int>(past.size());
            ASSERT_LE(remark->of, played);
            int count = 0;
            for (int index = played - remark->of; index < played; ++index)
                count += remark_fits(*remark, past, index) ? 1 : 0;
            EXPECT_EQ(remark->count, count) << picker.name << " in round " << played;
        }
    EXPECT_THAT(named, testing::UnorderedElementsAreArray(all_pick_habits));
}

}  // namespace
}  // namespace sg
