// Gauntlet's content files: what they mean, and how a faulty one is refused.
#include "store/gauntlet/content.hpp"

#include <gmock/gmock.h>

#include "support/scratch_folder.hpp"

namespace sg::gauntlet {
namespace {

ContentText sample_content_text() {
    return {.folder = "mod",
            .skills = R"(skill = [
{ id = "rock", damage = 50, cooldown = 2, crit = 1.15, per_level = { crit = 0.25, cooldown = -1 } },
{ id = "paper", damage = 15, cooldown = 1, crit = 2, true_damage = 20 },
{ id = "scissors", damage = 30, cooldown = 1, crit = 3 },
{ id = "laser", damage = 100, cooldown = 10, crit = 3, grants = { affix = "keen", rounds = 4 } },
])",
            .affixes = R"([[affix]]
id = "keen"
rarity = "rare"
boon = true
effects = [{ stat = "crit", flat = 0.5 }, { rule = "guard", amount = 35, when = "repeat" }]
[[affix]]
id = "quick"
rarity = "epic"
fits = "special"
effects = [{ stat = "cooldown", rate = -25 }])",
            .enemies = R"([[enemy]]
id = "imp"
health = 300
damage = [4, 5, 6]
habit = { won = "own", lost = "yours up", tied = "sign down" }
wounded_habit = ["pet", "yours_before down"]
[[enemy]]
id = "seer"
health = 900
damage = [9, 9, 9]
habit = "oracle")",
            .run = R"(tutor = "imp"
tiers = [{}, { health = 10, cunning = 5 }]
rare_chance = 30
epic_chance = 6
act = [{ floors = ["fight vault", "boss"], enemies = ["imp"], boss = "seer", vault = [1, 20] }]
floor = {}
elite = { damage = 35 }
health = 100
rerolls = 2
crit_streak = 3
recharging_damage = 50
boon_rounds = 4
honest_rounds = 4
wins_to_learn = 4
oracle_sure = 50
rest_heal = 35
boss_heal = 50
level_health = 3
fight_experience = 10
elite_experience = 15
boss_experience = 20
level_experience = 10
level_experience_step = 1
special_chance = 45
timed_chance = 15
timed_rounds = 30
spare_attempts = 1)"};
}

struct ContentFault {
    std::string sound;
    std::string faulty;
    std::string message;  // how it begins, after the file's name
};

void expect_content_faults(std::string ContentText::* file, const std::string& name,
                           const std::vector<ContentFault>& faults) {
    for (const ContentFault& fault : faults) {
        ContentText text = sample_content_text();
        (text.*file).replace((text.*file).find(fault.sound), fault.sound.size(), fault.faulty);
        EXPECT_THAT([&] { parse_content(text); },
                    testing::ThrowsMessage<std::runtime_error>(
                        testing::StartsWith("mod/" + name + ":" + fault.message)))
            << fault.faulty;
    }
}

TEST(GauntletContent, CritIsAMultiplierKeptInHundredths) {
    const Content content = parse_content(sample_content_text());
    EXPECT_EQ(content.skills[0].base, (Stats{50, 2, 115, 0}));
    EXPECT_EQ(content.skills[0].per_level, (Stats{0, -1, 25, 0}));
    EXPECT_EQ(content.affixes[0].effects[0].modifier.flat, 50);
}

TEST(GauntletContent, AnEffectIsAStatOrARuleWithItsCondition) {
    const Content content = parse_content(sample_content_text());
    const Effect& guard = content.affixes[0].effects[1];
    EXPECT_EQ(std::tuple(guard.rule, guard.amount, guard.when), std::tuple(Rule::Guard, 35, When::Repeat));
    const Effect& quick = content.affixes[1].effects[0];
    EXPECT_EQ(std::tuple(quick.rule.has_value(), quick.modifier.stat, quick.modifier.rate, quick.when),
              std::tuple(false, Stat::Cooldown, -25, When::Always));
}

TEST(GauntletContent, AHabitsOutcomesAreTheEnemys) {
    const Content content = parse_content(sample_content_text());
    const Enemy& imp = content.enemies[0];
    EXPECT_TRUE(imp.habit.by_outcome);
    EXPECT_EQ(imp.habit.casts[index_of(Outcome::Loss)], (HabitThrow{Source::Own}));
    EXPECT_EQ(imp.habit.casts[index_of(Outcome::Win)], (HabitThrow{Source::Yours, Step::Up}));
    EXPECT_EQ(imp.habit.casts[index_of(Outcome::Draw)], (HabitThrow{Source::Sign, Step::Down}));
    EXPECT_EQ(imp.wounded_habit->casts,
              (std::vector<HabitThrow>{{Source::Pet}, {Source::YoursBefore, Step::Down}}));
    EXPECT_TRUE(content.enemies[1].is_oracle());
}

TEST(GauntletContent, AnActNamesItsStopsAndEnemies) {
    const Content content = parse_content(sample_content_text());
    EXPECT_EQ(content.acts[0].floors,
              (std::vector<std::vector<Stop>>{{Stop::Fight, Stop::Vault}, {Stop::Boss}}));
    EXPECT_EQ(content.acts[0].boss, 1);
    EXPECT_EQ(content.acts[0].vault, (Range{1, 20}));
    EXPECT_EQ(content.balance.tiers[1].cunning, 5);
}

TEST(GauntletContent, CaseSpacesMarksAndLineEndsMakeNoDifference) {
    const ContentText text = sample_content_text();
    const ScratchFolder folder;
    folder.write("skills.toml", text.skills);
    folder.write("affixes.toml", text.affixes);
    folder.write("run.toml", text.run);
    folder.write(
        "enemies.toml",
        "\xEF\xBB\xBF[[Enemy]]\r\nID\u00A0= \" Imp \"\r\nhealth = 7.0\r\ndamage = [1, 1, 1]\r\n"
        "habit = [\"OWN \u3000Up\"]\r\n[[Enemy]]\r\nid = 'SEER'\r\nhealth = 1\r\ndamage = [1, 1, 1]\r\n"
        "habit = ' Oracle'");
    const Enemy imp = parse_content(read_content(folder.path())).enemies[0];
    EXPECT_EQ(std::tuple(imp.id, imp.health), std::tuple("imp", 7));
    EXPECT_EQ(imp.habit.casts, (std::vector<HabitThrow>{{Source::Own, Step::Up}}));
}

TEST(GauntletContent, AMissingFileIsNamed) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { read_content(folder.path()); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("skills.toml: No such file")));
}

TEST(GauntletContent, AFaultySkillIsRefusedByLine) {
    expect_content_faults(&ContentText::skills, "skills.toml",
                          {{"\"paper\"", "\"lizard\"", "3: the first three skills must be rock, paper"},
                           {"\"laser\"", "\"Rock\"", "5: the id \"rock\" is already taken"},
                           {"{ id = \"laser\"", "#", "4: the skills must be rock, paper, scissors and"},
                           {"1.15", "1.155", "2: crit must be a number from 1 to 99, with two decimals"},
                           {"1.15", "nan", "2: crit must be a number"},
                           {"= 50", "= 4294967346", "2: damage must be a whole number from 0 to 9999"},
                           {"= 50", "= \"50\"", "2: damage must be a number, without quotes"},
                           {"cooldown = 2, ", "", "2: cooldown is missing"},
                           {"true_damage = 20", "grants = {}", "3: only a special grants an affix"},
                           {"\"keen\"", "\"kean\"", "5: there is no affix \"kean\""},
                           {"\"keen\"", "\"quick\"", "5: this lands on a throw"},
                           {"rounds = 4", "rounds = 0", "5: rounds must be a whole number from 1 to 99"}});
}

TEST(GauntletContent, AFaultyAffixIsRefusedByLine) {
    expect_content_faults(
        &ContentText::affixes, "affixes.toml",
        {{"\"keen\"", "\"../keen\"", "2: id must be 1 to 24 of a-z, 0-9 and _"},
         {"\"rare\"", R"("ra\nre")", "3: rarity takes common, rare, epic, not \"ra re\""},
         {"boon", "bone", "4: unknown key \"bone\""},
         {"boon = true", "boon = true\n'BOON' = true", "4: boon is given twice"},
         {"boon = true", "boon = true\nnature = 'curse'", "4: a curse cannot be a boon"},
         {"boon = true", "boon = true\nfits = 'special'", "4: a boon lands on a throw"},
         {"0.5 },", "0.5 }, { rule = 'steady' },", "5: effects must be a list of 1 to 2"},
         {"[{ stat = \"cooldown\", rate = -25 }]", "[]", "10: effects must be a list of 1 to 2"},
         {"\"guard\"", "\"steady\"", "5: steady takes no amount"},
         {"\"guard\", amount = 35", "\"rule_out\"", "5: rule_out shows before the throw"},
         {"35", "101", "5: amount must be a whole number from 1 to 100"},
         {"-25", "-0.25", "10: rate must be a whole number from -100 to 1000"},
         {"-25", "-25, flat = 1", "10: a stat's effect needs either a flat or a rate"},
         {"-25", "-25, rule = 'heal'", "10: an effect needs either a stat or a rule"}});
}

TEST(GauntletContent, AFaultyEnemyIsRefusedByLine) {
    expect_content_faults(&ContentText::enemies, "enemies.toml",
                          {{"300", "", "3: Error while parsing"},
                           {"300", "0", "3: health must be a whole number from 1 to 99999"},
                           {"4, 5, 6", "4, 5", "4: damage must be a list of 3"},
                           {"yours up", "yours left", "5: lost takes stay, up, down, not \"left\""},
                           {"yours up", "", "5: a habit's throw is a source"},
                           {", tied = \"sign down\"", "", "5: tied is missing"},
                           {"\"oracle\"", "[]", "11: habit must be a list of 1 to 8"},
                           {"\"oracle\"", "'own'", "11: habit must be a list, a table"},
                           {"\"oracle\"", "'oracle'\nwounded_habit = ['own']", "12: the Oracle has no"}});
}

TEST(GauntletContent, AFaultyRunIsRefusedByLine) {
    expect_content_faults(&ContentText::run, "run.toml",
                          {{"\"imp\"", "\"elf\"", "1: there is no enemy \"elf\""},
                           {"{}, { health = 10, cunning = 5 }", "", "2: tiers must be a list of 1 to 10"},
                           {"= 6", "= 71", "4: rare_chance and epic_chance must add up to 100 at most"},
                           {"fight vault", "fight rest rest rest", "5: a floor must have 1 to 3 stops"},
                           {"fight vault", "boss", "5: only the last floor may have a boss"},
                           {"\"boss\"", "\"boss rest\"", "5: the last floor must be the boss alone"},
                           {"[\"imp\"]", "[]", "5: enemies must be a list of 1 to 100"},
                           {"1, 20", "1, 1001", "5: vault must be a whole number from 1 to 1000"},
                           {"1, 20", "20, 20", "5: vault must go from a lower number to a higher"},
                           {"level_experience = 10", "level_experience = 0", "22: level_experience must"}});
}

TEST(GauntletContent, SizeAndNestingAreLimitedOutsideStringsAndComments) {
    expect_content_faults(
        &ContentText::run, "run.toml",
        {{"floor = {}", std::string(65536, '#'), " larger than 64 KB"},
         {"floor = {}", "floor = " + std::string(9999, '['), "6: nested more than 8 deep"},
         {"floor = {}", "a.'b'.c.d.e.f.g.h.i.j = 1", "6: nested more than 8 deep"},
         {"floor = {}", R"(floor = "\"[[[[[[[[[" # .........)", "6: floor must be a table"}});
}

TEST(GauntletContent, TheGamesOwnHasTheReferenceLaser) {
    const Content content = parse_content(read_content(SG_SOURCE_DIR "/assets/gauntlet"));
    EXPECT_EQ(content.skills[Content::first_special].id, "laser");
    EXPECT_EQ(content.skills[Content::first_special].base, (Stats{100, 10, 300, 0}));
}

}  // namespace
}  // namespace sg::gauntlet
