// What holds in every run, whatever is played, and the text that runs are saved as.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/gauntlet/gauntlet_samples.hpp"

namespace sg::gauntlet {
namespace {

// Never GiveUp. Mostly one that suits the phase; otherwise any kind, with numbers just past each limit.
Move wild_move(const RunView& view, Rng& rng) {
    if (rng.percent(25)) {
        const auto kind = static_cast<Move::Kind>(rng.below(static_cast<int>(Move::Kind::SetDifficulty) + 1));
        const int value = rng.below(kind == Move::Kind::AddAffix ? 30 : 7) - 1;
        if (kind != Move::Kind::GiveUp) return {kind, value, rng.below(7) - 1, rng.below(5) - 1};
    }
    if (view.phase == Phase::Vault) return {Move::Kind::Guess, rng.below(17)};
    if (view.phase == Phase::Fight && rng.percent(20)) return {Move::Kind::Arm, laser_slot + rng.below(2)};
    constexpr std::array usual{Move::Kind::Go, Move::Kind::Throw, Move::Kind::Pick};
    return {usual[static_cast<int>(view.phase)], rng.below(3)};
}

bool is_sound(const HeldSkill& held) {
    return held.wait >= 0 && std::ssize(held.affixes) <= HeldSkill::most_affixes &&
           std::ranges::all_of(held.affixes, [](const Attached& each) { return each.rounds >= 0; });
}

bool is_sound(const RunView& view) {
    const Hero& hero = view.hero;
    const Fight& fight = view.fight;
    return Range{0, hero.max_health}.contains(hero.health) &&
           (hero.health == 0) == (view.phase == Phase::Lost) && hero.rerolls >= 0 &&
           Range{0, fight.foe.max_health}.contains(fight.foe.health) && fight.foe.armour >= 0 &&
           (view.phase != Phase::Fight || fight.foe.health > 0) &&
           (!fight.armed || hero.skills[*fight.armed].ready()) &&
           (view.phase != Phase::Offer || std::ssize(view.offer.cards) == Offer::size) &&
           (view.phase != Phase::Map || !view.open_lanes().empty()) &&
           std::ranges::all_of(hero.skills, [](const HeldSkill& held) { return is_sound(held); });
}

auto fields_of(const Blow& blow) {
    return std::tie(blow.outcome, blow.dealt, blow.blocked, blow.taken, blow.toll, blow.healed, blow.crit,
                    blow.baited, blow.recharging, blow.fired);
}

// Whole runs are slow, so these take a few seeds where RapidCheck would take a hundred.
struct WildRun : testing::TestWithParam<std::uint64_t> {
    static constexpr int most_tries = 2000;

    // Calls `check` with the view before each try, the move, and whether it was made.
    template <class Check>
    void play_out(const Check& check) {
        for (int tries = 0; tries < most_tries && !run.view().over(); ++tries) {
            const RunView before = run.view();
            const Move move = wild_move(before, rng);
            check(before, move, run.play(move));
        }
        EXPECT_TRUE(run.view().over());
    }

    const Content content = varied_content();
    const RunSetup setup{.seed = GetParam()};
    gauntlet::Run run{content, setup};
    Rng rng{GetParam(), Stream::SimulatedPlayer};
};

TEST_P(WildRun, EndsKeepsItsInvariantsAndReplaysFromItsTextWithoutTheIllegalMoves) {
    std::vector<std::uint64_t> checksums;
    play_out([&](const RunView& before, const Move&, bool made) {
        EXPECT_TRUE(is_sound(run.view()));
        if (made) checksums.push_back(run.view().checksum());
        EXPECT_TRUE(made || run.view().checksum() == before.checksum());
    });
    const std::vector<Move> moves = parse_moves(moves_text(run.moves()));
    ASSERT_EQ(moves, run.moves());
    gauntlet::Run again(content, setup);
    for (std::size_t at = 0; at < moves.size(); ++at) {
        ASSERT_TRUE(again.play(moves[at]));
        ASSERT_EQ(again.view().checksum(), checksums.at(at));
    }
}

TEST_P(WildRun, EachRoundDoesWhatWasForecastAndNeverBringsARuledOutThrow) {
    int rounds = 0;
    play_out([&](const RunView& before, const Move& move, bool made) {
        if (!made || move.kind != Move::Kind::Throw) return;
        rounds += 1;
        const RoundReport& report = run.view().last_round.value();
        const Blow told = forecast(content, before.hero, before.fight, report.throws);
        EXPECT_EQ(fields_of(report.blow), fields_of(told));
        EXPECT_EQ(run.view().fight.foe.health, std::max(0, before.fight.foe.health - told.dealt));
        if (run.view().phase == Phase::Fight) {
            EXPECT_EQ(run.view().hero.health, before.hero.health - told.toll - told.taken + told.healed);
        }
        EXPECT_NE(before.fight.ruled_out, report.throws.machine);
    });
    EXPECT_GT(rounds, 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, WildRun, testing::Range<std::uint64_t>(0, 8));

TEST(RunDifficulty, GivesThrowsAwayAndSoftensBlowsAtOnceButChangesNoThrow) {
    Content content = varied_content();
    content.balance.tutor = 1;
    content.enemies[1].health = 900;
    content.enemies[1].damage = {3, 3, 3};
    gauntlet::Run full(content, {});
    gauntlet::Run easy(content, {});
    for (gauntlet::Run* run : {&full, &easy})
        run->play({Move::Kind::Go, run->view().map[0][0].stop == Stop::Fight ? 0 : 1});
    for (const int refused : {-1, 100, 101}) EXPECT_FALSE(easy.play({Move::Kind::SetDifficulty, refused}));
    EXPECT_FALSE(easy.view().custom);
    ASSERT_TRUE(easy.play({Move::Kind::SetDifficulty, 0}));
    EXPECT_TRUE(easy.view().custom);
    int losses = 0;
    for (int round = 0; round < 9; ++round) {
        EXPECT_EQ(full.view().fight.ruled_out, std::nullopt);
        const Throw given = easy.view().fight.ruled_out.value();
        for (gauntlet::Run* run : {&full, &easy}) run->play({Move::Kind::Throw, round % 3});
        const RoundReport& hard = full.view().last_round.value();
        EXPECT_NE(hard.throws.machine, given);
        EXPECT_EQ(easy.view().last_round.value().throws, hard.throws);
        EXPECT_EQ(easy.view().last_round.value().blow.taken, (hard.blow.taken + 1) / 2);
        losses += hard.blow.taken > 0 ? 1 : 0;
    }
    EXPECT_GT(losses, 0);
}

TEST(AnyEnemy, NeverAnswersTheThrowInHandAndNeverThrowsWhatItRuledOut) {
    Content content = varied_content();
    content.balance.tutor = 1;
    content.enemies[1].health = 900;
    content.skills[0].effects = {rule_effect(Rule::RuleOut)};
    const Enemy shifty = content.enemies[1];
    EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
        const int length = *rc::gen::inRange(0, 5);
        const auto past = *rc::gen::container<std::vector<int>>(length, rc::gen::inRange(0, 3));
        content.enemies[1] = seed % 8 == 0 ? Enemy{.id = "oracle", .health = 900, .cunning = 50} : shifty;
        const auto answer_to = [&](int thrown) {
            gauntlet::Run run(content, {.seed = seed});
            run.play({Move::Kind::Go, run.view().map[0][0].stop == Stop::Fight ? 0 : 1});
            for (const int earlier : past) run.play({Move::Kind::Throw, earlier});
            const Throw ruled_out = run.view().fight.ruled_out.value();
            run.play({Move::Kind::Throw, thrown});
            RC_ASSERT(run.view().last_round->throws.machine != ruled_out);
            return run.view().last_round->throws.machine;
        };
        const int mine = *rc::gen::inRange(0, 3);
        return answer_to(mine) == answer_to((mine + 1) % 3);
    }));
}

TEST(MovesText, IsOneMoveALineWithoutTrailingZeros) {
    const std::vector<Move> moves{
        {Move::Kind::Go},
        {Move::Kind::AddAffix, 0, 3},
        {.kind = Move::Kind::Throw, .value = 2, .foresight = Foresight{Throw::Rock, true}}};
    EXPECT_EQ(moves_text(moves), "go\nadd_affix 0 3\nthrow 2 0 0 1 1\n");
    EXPECT_EQ(parse_moves(moves_text(moves)), moves);
}

TEST(MovesText, RefusesWhatItWouldNotWrite) {
    for (const char* text :
         {"fly", "\n", "go x", "go 1x", "go 99999999999", "throw 0 0 0 4", "go 0 0 0 0 0 0"})
        EXPECT_THROW(parse_moves(text), std::runtime_error) << text;
}

}  // namespace
}  // namespace sg::gauntlet
