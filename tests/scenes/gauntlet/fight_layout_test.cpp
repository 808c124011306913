// Everything in a fight fits its place, and can be reached.
#include <set>

#include "scenes/gauntlet/fight/fight_cursor.hpp"
#include "scenes/gauntlet/open_fight.hpp"

namespace sg::gauntlet {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// A boss fight with five habits, a sign, a ruled-out throw, marks, tricks, three specials, every gadget, 20
// relics and full chips.
struct CrowdedFight : OpenFight {
    CrowdedFight(const std::string& language, int foresight)
        : OpenFight({.family = "'only_rock', 'only_paper', 'only_scissors', 'honest', 'wary'",
                     .rules = "{ rule = 'reversed' }, { rule = 'foresight', amount = " +
                              std::to_string(foresight) + " }",
                     .floors = R"("fight", "fight", "boss")",
                     .language = language,
                     .tricks = true,
                     .marks = true}) {
        go_to_next_fight();
        for (int relic = 0; relic < Hero::most_relics; ++relic) make({Move::Kind::AddRelic, relic});
        go_to_next_fight();
        make({Move::Kind::SetHealth, Foe::most_health});
        make({Move::Kind::SetMeter, Foe::longest_meter});
        make({Move::Kind::SetDifficulty, 0});
        for (int chip = 0; chip < 2 * HeldSkill::most_affixes + 4; ++chip)
            make({Move::Kind::AddAffix, chip % 3, chip / HeldSkill::most_affixes, chip % 2 * 20});
        for (int round = 0; round < 7; ++round) {
            make({Move::Kind::SetStake, static_cast<int>(round == 5 ? Stake::Feint : Stake::Plain)});
            make({Move::Kind::Throw, round % 3});
        }
        cabinet.wait(4);
    }

    std::vector<PlacedTarget> targets() { return targets_of({cabinet.director.context(), live(), view()}); }
};

class FightLayout : public testing::TestWithParam<const char*> {};

TEST_P(FightLayout, EveryPartOfACrowdedFightFitsAndExplainsItself) {
    CrowdedFight game(GetParam(), 2);
    ASSERT_EQ(game.view().hero.skills.size(), Hero::most_skills);
    ASSERT_EQ(game.fight().track.size(), 5U);
    ASSERT_THAT(game.words(), HasSubstr(" 7 8 "));
    for (const PlacedTarget& placed : game.targets()) {
        game.point_at(placed.area);
        EXPECT_THAT(game.cabinet.faults(), IsEmpty()) << static_cast<int>(placed.target.kind);
    }
}

TEST_P(FightLayout, EveryStakeFitsNowAndAhead) {
    OpenFight game({.language = GetParam()});
    for (int stake = 0; stake < std::ssize(stake_ids); ++stake) {
        for (int place = 0; place < 3; ++place) game.make({Move::Kind::SetStake, stake, place});
        EXPECT_THAT(game.cabinet.faults(), IsEmpty()) << stake_ids[stake];
    }
}

TEST_P(FightLayout, EveryHabitTrickRelicAndEnemyRuleOfTheGameFitsItsPlace) {
    Cabinet cabinet({.place = route::Title{}, .language = GetParam()});
    const Content& content = cabinet.session.gauntlet().content();
    const Words words(cabinet.text, content);
    const auto expect_lines = [&](const std::string& text, float width, std::size_t most) {
        EXPECT_LE(wrapped(cabinet.look(), text, width, caption()).size(), most) << text;
    };
    for (int habit = 0; habit < std::ssize(content.habits); ++habit)
        expect_lines(words.habit(habit), fight_area::family_heading.w - 40, 2);
    for (int trick = 0; trick < std::ssize(content.tricks); ++trick) {
        EXPECT_TRUE(cabinet.text.find("trick." + content.tricks[trick].id));
        EXPECT_LE(cabinet.look().text_width(words.trick_name(trick), heavy(theme::small)),
                  fight_area::trick_words_width)
            << words.trick_name(trick);
        expect_lines(
            cabinet.text("explain.catch", {{"effects", words.effects(content.tricks[trick].effects)}}),
            fight_area::explanation.w - 24, 2);
    }
    for (const char* id : {"lesson.tricks", "lesson.marks", "lesson.overkill", "remark.capped"})
        expect_lines(cabinet.text(id), fight_area::explanation.w - 24, 2);
    for (int relic = 0; relic < std::ssize(content.relics); ++relic)
        expect_lines(words.relic_name(relic) + ": " + words.effects(content.relics[relic].effects),
                     fight_area::explanation.w - 24, 2);
    for (const Enemy& enemy : content.enemies)
        for (const Form& form : enemy.forms)
            expect_lines(words.effects(form.effects), fight_area::rule.w - 56, 1);
}

INSTANTIATE_TEST_SUITE_P(Languages, FightLayout, testing::Values("en", "zh-Hans", "zh-Hant"));

TEST(FightScene, TheArrowsReachEveryPartOfACrowdedFight) {
    CrowdedFight game("en", -2);
    const RunContext run(game.cabinet.director.context(), game.live(), game.view());
    const std::vector<PlacedTarget> all = targets_of(run);
    std::vector<FightCursor> reached{FightCursor(run)};
    std::set<std::tuple<Target::Kind, int, int>> seen;
    for (std::size_t at = 0; at < reached.size(); ++at) {
        for (const Action way : {Action::Up, Action::Down, Action::Left, Action::Right}) {
            FightCursor cursor = reached[at];
            cursor.handle({.action = way});
            const Target target = cursor.focus().value().target;
            if (seen.emplace(target.kind, target.index, target.slot).second) reached.push_back(cursor);
        }
    }
    EXPECT_EQ(seen.size(), all.size());
}

}  // namespace
}  // namespace sg::gauntlet
