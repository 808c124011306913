// The `rules` command, and the reports over several rule sets.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/duel/rules.hpp"
#include "lab/profile/history.hpp"
#include "lab/profile/stats.hpp"
#include "session/session.hpp"
#include "support/sample_rules.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct LabRules : testing::Test {
    std::string printed(const std::string& name, bool json = false) const {
        std::ostringstream out;
        lab::print_rules(name, folder.path(), json, out);
        return out.str();
    }
    // The cycle opens with rock.
    void play_once(const std::string& rules, std::string_view gesture) const {
        Session session({.folders = player_folders(folder.path()), .opponent = "cycle", .rules = rules});
        session.duel().play(session.rules()->find(gesture).value());
    }

    ScratchFolder folder;
};

TEST_F(LabRules, AnUnbalancedSetIsPrintedWithANote) {
    folder.write("well.toml", well_text);
    EXPECT_EQ(printed(folder / "well.toml"),
              "Well: 4 gestures\n  Rock beats Scissors\n  Paper beats Rock\n  Paper beats Well\n"
              "  Scissors beats Paper\n  Well swallows Rock\n  Well rusts Scissors\n"
              "Note: this set is unbalanced, which is allowed. "
              "Rock beats 1, Paper beats 2, Scissors beats 1, Well beats 2.\n");
}

TEST_F(LabRules, ArtThatCannotBeDrawnIsNamedAndTheSetIsAccepted) {
    folder.write("well.toml", std::string(well_text) + "art = 'words.svg'");
    folder.write("words.svg", "some words");
    const std::string fault = (folder / "words.svg").string() + ": it is not an SVG drawing";
    EXPECT_THAT(printed(folder / "well.toml"),
                testing::EndsWith("Note: a letter stands in for " + fault + ".\n"));
    EXPECT_EQ(nlohmann::json::parse(printed(folder / "well.toml", true))["art_faults"],
              nlohmann::json::array({fault}));
}

TEST_F(LabRules, AShippedSetIsFoundByName) {
    EXPECT_THAT(printed("Lizard-Spock"), testing::HasSubstr("  Spock vaporises rock\n"));
    const auto json = nlohmann::json::parse(printed("seven", true));
    EXPECT_EQ(json["balanced"].dump(), "true");
    EXPECT_EQ(json["pairs"].size(), 21U);
    EXPECT_EQ(json["gestures"][0].dump(),
              R"({"beats":["scissors","lizard","bull"],"id":"rock","name":"Rock"})");
}

TEST_F(LabRules, AFaultyFileInThePlayersFolderIsRefusedByItsName) {
    std::filesystem::create_directory(folder / "rules");
    folder.write("rules/many.toml", circle_text(16));
    EXPECT_THAT([&] { printed("many"); }, testing::ThrowsMessage<std::runtime_error>(
                                              testing::HasSubstr("many.toml:46: a set has at most")));
    EXPECT_THAT([&] { printed("nine"); }, testing::ThrowsMessage<std::runtime_error>(
                                              testing::EndsWith("classic, lizard-spock, seven")));
}

TEST_F(LabRules, StatsSumEverySetAndListEach) {
    play_once("classic", "paper");
    play_once("lizard-spock", "spock");
    play_once("lizard-spock", "paper");
    play_once("seven", "bull");
    std::ostringstream out;
    lab::ChosenSave save({folder.path()});
    lab::print_stats(save, true, out);
    const auto duel = nlohmann::json::parse(out.str())["duel"];
    EXPECT_EQ(duel["rounds"].get<int>(), 4);
    EXPECT_EQ(duel["losses"].get<int>(), 1);
    EXPECT_EQ(duel["best_streak"].get<int>(), 2);
    EXPECT_EQ(duel["throws"]["paper"]["wins"].get<int>(), 2);
    EXPECT_EQ(duel["rule_sets"][1]["rules"].get<std::string>(), "lizard-spock");
    EXPECT_EQ(duel["rule_sets"][1]["wins"].get<int>(), 2);

    lab::print_stats(save, false, out);
    EXPECT_THAT(out.str(),
                testing::ContainsRegex("Rule set .*\nclassic +1 .*\nlizard-spock +2 .*\nseven +1 "));
    lab::print_history(save, 1, false, out);
    EXPECT_THAT(out.str(), testing::HasSubstr("seven, round 1 against cycle: bull to rock, a loss"));
}

}  // namespace
}  // namespace sg
