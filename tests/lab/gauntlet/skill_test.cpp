// The `skill` command.
#include "lab/gauntlet/skill.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

namespace sg::lab {
namespace {

std::string skill_output(SkillRequest request, bool json = true) {
    request.content = SG_SOURCE_DIR "/assets/gauntlet";
    std::ostringstream out;
    print_skill(request, json, out);
    return out.str();
}

// One stat as the JSON spells it, round by round.
std::string skill_column(const SkillRequest& request, const char* stat) {
    std::string column;
    for (const auto& round : nlohmann::json::parse(skill_output(request)))
        column += (column.empty() ? "" : " ") + round.at(stat).dump();
    return column;
}

TEST(SkillCommand, OneAffixAndTwoGiveTheReferenceValuesAndLeaveNoTrace) {
    EXPECT_EQ(skill_column({"5", {"2:cooldown:3", "3:cooldown:1"}}, "cooldown"), "10 7 5 7 10");
    EXPECT_EQ(skill_column({"5", {"2:damage:3", "3:damage:1"}}, "damage"), "100 160 256 160 100");
    EXPECT_EQ(skill_column({"5", {"2:crit:3", "3:crit:1"}}, "crit"), "3 6 12 6 3");
    EXPECT_EQ(skill_column({"5", {"2:explosion:3", "3:explosion:1"}}, "true_damage"), "0 25 50 25 0");
}

TEST(SkillCommand, APermanentAffixStays) {
    EXPECT_EQ(skill_column({"4", {"2: Damage :Permanent"}}, "damage"), "100 160 160 160");
}

TEST(SkillCommand, HundredsOfAffixesStopAtTheLimitsAndComeOffExactly) {
    SkillRequest request{"2", std::vector<std::string>(300, "1:damage:1")};
    request.adds.resize(600, "1:cooldown:1");
    EXPECT_EQ(skill_column(request, "damage"), "1000000000 100");
    EXPECT_EQ(skill_column(request, "cooldown"), "1 10");
}

TEST(SkillCommand, TheTextListsTheAffixesInForce) {
    EXPECT_THAT(skill_output({"2", {"1:damage:2", "2:damage:1", "1:crit:permanent"}}, false),
                testing::EndsWith("damage x2 (1 left), crit (permanent)\n"));
}

TEST(SkillCommand, WithoutAddTheSeedPicksTheAffixes) {
    EXPECT_EQ(skill_output({.seed = "5"}), skill_output({.seed = "5"}));
    EXPECT_NE(skill_output({.seed = "5"}), skill_output({.seed = "6"}));
    EXPECT_THAT(skill_output({"4"}, false), testing::Not(testing::HasSubstr("none")));
    EXPECT_EQ(nlohmann::json::parse(skill_output({"1"})).size(), 1U);
}

TEST(SkillCommand, BadArgumentsAreRefused) {
    for (const char* add :
         {"1:damage", "1:damage:1:", "0:damage:1", "1:luck:1", "1:damage:0", "1:damage:ever"})
        EXPECT_THROW(skill_output({"3", {add}}), std::runtime_error) << add;
    EXPECT_THROW(skill_output({"0"}), std::runtime_error);
    EXPECT_THROW(skill_output({"1", std::vector<std::string>(1001, "1:crit:1")}), std::runtime_error);
}

}  // namespace
}  // namespace sg::lab
