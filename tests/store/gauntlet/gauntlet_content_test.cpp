// Gauntlet's content files: what they mean, and how a faulty one is refused.
#include "store/gauntlet/content.hpp"

#include <gmock/gmock.h>

#include <map>

#include "store/files/text_file.hpp"
#include "support/small_gauntlet.hpp"

namespace sg::gauntlet {
namespace {

using ContentFiles = std::map<std::string, std::string>;

ContentFiles sample_content_files() {
    const ScratchFolder small;
    write_small_gauntlet(small);
    ContentFiles files{{"skills.toml", R"(skill = [
{ id = "rock", damage = 50, cooldown = 2, crit = 1.15, per_level = { crit = 0.25, cooldown = -1 } },
{ id = "paper", damage = 15, cooldown = 1, crit = 2, true_damage = 20 },
{ id = "scissors", damage = 30, cooldown = 1, crit = 3 },
{ id = "laser", damage = 100, cooldown = 10, crit = 3, grants = { affix = "keen", rounds = 4 } },
])"},
                       {"affixes.toml", R"([[affix]]
id = "keen"
rarity = "rare"
boon = true
effects = [{ stat = "crit", flat = 0.5 }, { rule = "guard", amount = 35, when = "repeat" }]
[[affix]]
id = "quick"
rarity = "epic"
fits = "special"
effects = [{ stat = "cooldown", rate = -25 }])"},
                       {"habits.toml", R"(habit = [
{ id = "moody", throws = { won = "own", lost = "yours up", tied = "sign down" } },
{ id = "swing", throws = "yours_before down" },
{ id = "seeing", throws = { switched = "prophecy", repeated = "own" } }])"},
                       {"enemies.toml", R"([[enemy]]
id = "blinker"
health = 300
damage = 5
family = ["moody", "swing"]
rhythm = ["plain triple", "heavy"]
[[enemy]]
id = "warden"
health = 900
damage = 9
family = ["swing"]
rhythm = ["plain"]
forms = [{ from_health = 50, family = ["seeing"], effects = [{ rule = "reversed" }] }, { from_health = 20 }])"},
                       {"relics.toml", R"([[relic]]
id = "keg"
rarity = "rare"
feat = "first_run"
effects = [{ rule = "blast", amount = 30, on = "change", per = "fury" }, { rule = "grant", affix = "keen", amount = 2 }])"},
                       {"events.toml", R"([[event]]
id = "doors"
cases = [{ weight = 1, tell = 1 }, { weight = 2 }]
choices = [
{ price = 9, prize = [{ relic = "rare" }, { health = -5 }] },
{ prize = { coins = 5 } }])"}};
    for (const char* name : {"feats.toml", "gloves.toml", "run.toml"})
        files[name] = read_text_file(small.path() / name, 65536);
    return files;
}

Content content_from(const ContentFiles& files) {
    const ScratchFolder folder;
    for (const auto& [name, text] : files) folder.write(name, text);
    return load_content(folder.path());
}

struct ContentFault {
    std::string sound;
    std::string faulty;
    std::string message;  // how it begins, after the file's name
};

void expect_content_faults(const std::string& name, const std::vector<ContentFault>& faults) {
    for (const ContentFault& fault : faults) {
        ContentFiles files = sample_content_files();
        files[name].replace(files[name].find(fault.sound), fault.sound.size(), fault.faulty);
        EXPECT_THAT([&] { content_from(files); }, testing::ThrowsMessage<std::runtime_error>(
                                                      testing::HasSubstr("/" + name + ":" + fault.message)))
            << fault.faulty;
    }
}

TEST(GauntletContent, CritIsAMultiplierKeptInHundredths) {
    const Content content = content_from(sample_content_files());
    EXPECT_EQ(content.skills[0].base, (Stats{50, 2, 115, 0}));
    EXPECT_EQ(content.skills[0].per_level, (Stats{0, -1, 25, 0}));
    EXPECT_EQ(content.affixes[0].effects[0].modifier.flat, 50);
}

TEST(GauntletContent, AnEffectIsAStatOrARuleWithItsCondition) {
    const Content content = content_from(sample_content_files());
    const Effect& guard = content.affixes[0].effects[1];
    EXPECT_EQ(std::tuple(guard.rule, guard.amount, guard.when), std::tuple(Rule::Guard, 35, When::Repeat));
    const Effect& quick = content.affixes[1].effects[0];
    EXPECT_EQ(std::tuple(quick.rule.has_value(), quick.modifier.stat, quick.modifier.rate, quick.when),
              std::tuple(false, Stat::Cooldown, -25, When::Always));
}

TEST(GauntletContent, ARuleHasItsOwnTriggerUnlessGivenAnother) {
    const Relic keg = content_from(sample_content_files()).relics[0];
    EXPECT_EQ(std::tuple(keg.effects[0].trigger, keg.effects[0].per),
              std::tuple(Trigger::Change, Counter::Fury));
    EXPECT_EQ(std::tuple(keg.effects[1].trigger, keg.effects[1].amount, keg.feat),
              std::tuple(Trigger::Win, 2, 0));
}

TEST(GauntletContent, AHabitsOutcomesAreTheEnemys) {
    const Content content = content_from(sample_content_files());
    const std::vector<HabitThrow>& moody = content.habits[0].casts;
    EXPECT_EQ(moody[index_of(Outcome::Loss)], (HabitThrow{Source::Own}));
    EXPECT_EQ(moody[index_of(Outcome::Win)], (HabitThrow{Source::Yours, Step::Up}));
    EXPECT_EQ(moody[index_of(Outcome::Draw)], (HabitThrow{Source::Sign, Step::Down}));
    EXPECT_EQ(content.habits[2].by, Habit::By::Repeat);
    EXPECT_EQ(content.enemies[1].forms[1].family, std::vector{2});
}

TEST(GauntletContent, AFormWithOnlyItsHealthKeepsTheFamilyAndTheEffects) {
    const std::vector<Form> forms = content_from(sample_content_files()).enemies[1].forms;
    EXPECT_EQ(std::pair(forms[1].transforms, forms[2].transforms), std::pair(true, false));
    EXPECT_EQ(forms[2].family, forms[1].family);
    EXPECT_EQ(forms[2].effects.at(0).rule, Rule::Reversed);
}

TEST(GauntletContent, AnActNamesItsStopsAndEnemies) {
    const Content content = content_from(sample_content_files());
    EXPECT_EQ(content.acts[0].floors[1], std::vector{Stop::Vault});
    EXPECT_EQ(content.acts[0].bosses, std::vector{1});
    EXPECT_EQ(content.acts[0].doors[2][0].range, (Range{1, 20}));
    EXPECT_EQ(content.tiers[1].bonus.damage, 50);
}

TEST(GauntletContent, CaseSpacesMarksAndLineEndsMakeNoDifference) {
    ContentFiles files = sample_content_files();
    files["enemies.toml"] =
        "\xEF\xBB\xBF[[Enemy]]\r\nID\u00A0= \" Blinker \"\r\nhealth = 7.0\r\ndamage = 1\r\nfamily = "
        "['SWING']\r\n"
        "rhythm = [\"PLAIN \u3000Triple\"]\r\n[[Enemy]]\r\nid = 'WARDEN'\r\nhealth = 1\r\ndamage = 1\r\n"
        "family = [' Moody']\r\nrhythm = ['quiet']";
    const Enemy blinker = content_from(files).enemies[0];
    EXPECT_EQ(std::tuple(blinker.id, blinker.health), std::tuple("blinker", 7));
    EXPECT_EQ(blinker.rhythm[0], (std::vector{Stake::Plain, Stake::Triple}));
}

TEST(GauntletContent, AMissingFileIsNamed) {
    const ScratchFolder folder;
    EXPECT_THAT([&] { load_content(folder.path()); },
                testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("affixes.toml: No such file")));
}

TEST(GauntletContent, AFaultySkillIsRefusedByLine) {
    expect_content_faults("skills.toml",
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
        "affixes.toml",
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

TEST(GauntletContent, AFaultyRelicOrGloveIsRefusedByLine) {
    expect_content_faults("relics.toml", {{"first_run", "last_run", "4: there is no feat \"last_run\""},
                                          {"\"change\"", "\"held\"", "5: blast happens at a moment"},
                                          {"\"blast\"", "\"guard\"", "5: unknown key \"on\""},
                                          {"\"keen\"", "\"quick\"", "5: this lands on a throw"}});
    expect_content_faults("gloves.toml",
                          {{"'laser'", "'rock'", "1: a glove's skill must be a special"},
                           {"coins = 0", "coins = 0, feat = 'first_run'", "1: the first glove cannot"}});
}

TEST(GauntletContent, AFaultyHabitOrEnemyIsRefusedByLine) {
    expect_content_faults("habits.toml",
                          {{"yours up", "yours left", "2: lost takes stay, up, down, not \"left\""},
                           {"yours up", "", "2: a habit's throw is a source"},
                           {", tied = \"sign down\"", "", "2: tied is missing"}});
    expect_content_faults("enemies.toml",
                          {{"300", "", "3: Error while parsing"},
                           {"300", "0", "3: health must be a whole number from 1 to 99999"},
                           {"\"moody\"", "\"grumpy\"", "5: there is no habit \"grumpy\""},
                           {"\"swing\"", "\"seeing\"", "5: a family cannot use both"},
                           {"\"heavy\"", "\"\"", "6: a bar of the rhythm needs a stake"},
                           {"\"heavy\"", "\"curse\"", "1: inflicts is missing"},
                           {"= 50", "= 100", "13: from_health must be a whole number from 1 to 99"}});
}

TEST(GauntletContent, AFaultyEventIsRefusedByLine) {
    expect_content_faults(
        "events.toml",
        {{", { health = -5 }", "", "5: prize must be a list of 2"},
         {"{ prize = { coins", "{ price = 1, prize = { coins", "4: an event needs a choice without"},
         {"cases =", "basis = 'favourite'\ncases =", "4: an event with this basis"}});
}

TEST(GauntletContent, AFaultyRunIsRefusedByLine) {
    expect_content_faults(
        "run.toml", {{"\"blinker\"", "\"elf\"", "17: there is no enemy \"elf\""},
                     {"epic_chance = 0", "epic_chance = 71", "29: rare_chance and epic_chance must add"},
                     {"\"vault\"", "\"fight rest rest rest\"", "43: a floor must have 1 to 3 stops"},
                     {"\"vault\"", "\"boss\"", "43: only the last floor may have a boss"},
                     {"\"boss\"", "\"boss rest\"", "43: the last floor must be the boss alone"},
                     {"[\"blinker\"]", "[]", "44: enemies must be a list of 1 to 100"},
                     {"floor = {}", "tricks = { deals = 1, deck = [] }\nfloor = {}",
                      "38: deck must be a list of 3 to 50"},
                     {"floor = {}", "tricks = { deals = 0 }\nfloor = {}",
                      "38: deals must be a whole number from 1 to 20"},
                     {"spare = 1", "spare = -5", "46: spare must be a whole number from -4"}});
}

TEST(GauntletContent, SizeAndNestingAreLimitedOutsideStringsAndComments) {
    expect_content_faults(
        "run.toml", {{"floor = {}", std::string(65536, '#'), " larger than 64 KB"},
                     {"floor = {}", "floor = " + std::string(9999, '['), "38: nested more than 8 deep"},
                     {"floor = {}", "a.'b'.c.d.e.f.g.h.i.j = 1", "38: nested more than 8 deep"},
                     {"floor = {}", R"(floor = "\"[[[[[[[[[" # .........)", "38: floor must be a table"}});
}

TEST(GauntletContent, TheGamesOwnHasTheReferenceLaser) {
    const Content content = load_content(SG_SOURCE_DIR "/assets/gauntlet");
    EXPECT_EQ(content.skills[Content::first_special].id, "laser");
    EXPECT_EQ(content.skills[Content::first_special].base, (Stats{100, 10, 300, 0}));
}

}  // namespace
}  // namespace sg::gauntlet
