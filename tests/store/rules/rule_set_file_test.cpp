// Reading rule sets: what is refused and why, and the ways of typing a file that read the same.
#include <gmock/gmock.h>

#include <span>

#include "core/settings.hpp"
#include "store/rules/rule_library.hpp"
#include "support/said.hpp"
#include "support/sample_rules.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

std::string well_with(std::string_view old, std::string_view replacement) {
    std::string text(well_text);
    return text.replace(text.find(old), old.size(), replacement);
}

struct RuleFile : testing::Test {
    RuleSet load(std::string_view bytes) const {
        folder.write("set.toml", bytes);
        return load_rule_set(folder / "set.toml");
    }
    // Without the folder.
    std::string refusal(std::string_view bytes) const try {
        return "read as " + load(bytes).id;
    } catch (const std::runtime_error& error) {
        return std::string(error.what()).substr(folder.path().string().size() + 1);
    }
    void expect_well(std::string_view bytes) const {
        const RuleSet rules = load(bytes);
        const SharedRules well = rules_reading(well_text);
        EXPECT_TRUE(rules.id == well->id && rules.gestures == well->gestures &&
                    rules.victories == well->victories)
            << bytes;
    }

    ScratchFolder folder;
};

TEST(ShippedRules, AreBalancedAndWhollyTranslated) {
    for (const auto& [id, size] : {std::pair{"classic", 3}, {"lizard-spock", 5}, {"seven", 7}}) {
        const SharedRules rules = shipped_rules(id);
        EXPECT_EQ(rules->id, id);
        EXPECT_EQ(rules->size(), size);
        EXPECT_TRUE(rules->balanced());
        const std::size_t languages = language_choices.size() - 1;  // all but "system"
        EXPECT_EQ(rules->name.texts.size(), languages);
        for (const Gesture& gesture : rules->gestures)
            EXPECT_EQ(gesture.name.texts.size(), languages) << gesture.id;
        for (const Victory& victory : rules->victories) EXPECT_EQ(victory.sentence.texts.size(), languages);
    }
}

TEST(ShippedRules, HaveAGlyphAndTwoHandsForEveryGesture) {
    for (const char* id : {"classic", "lizard-spock", "seven"}) {
        const SharedRules rules = shipped_rules(id);
        for (const Gesture& gesture : rules->gestures)
            for (const std::string art : {"gestures/", "hands/player/", "hands/machine/"})
                EXPECT_TRUE(std::filesystem::exists(SG_SOURCE_DIR "/assets/art/" + art + gesture.id + ".svg"))
                    << art << gesture.id;
    }
}

TEST_F(RuleFile, EachFaultIsRefusedWithFileLineAndReason) {
    const std::vector<std::array<std::string, 3>> faults{
        {R"(["rock", "well"])", R"("rock")", R"(5: nothing says whether "Paper" or "Well" wins)"},
        {R"("paper")", R"(["paper", "rock"])", R"(10: "Scissors" and "Rock" cannot both beat each other)"},
        {R"("paper")", R"("pepper")", R"(10: no gesture is called "pepper")"},
        {R"("paper")", R"("scissors")", R"(10: "Scissors" cannot beat itself)"},
        {R"("paper")", R"(["paper", "PAPER"])", R"(10: "Scissors" beats "Paper" twice)"},
        {R"("Scissors")", R"(" ROCK")", R"(9: two gestures are called "ROCK")"},
        {R"("Scissors")", R"("")", "9: name is empty"},
        {R"("Scissors")", R"("?!")", R"(8: "?!" needs a letter or a digit in it)"},
        {R"("Scissors")", '"' + std::string(21, 's') + '"', "9: name is longer than 20 letters"},
        {R"("Scissors")", R"("Sci\nssors")", "9: name has a control character in it"},
        {R"("Scissors")", "\"Sch\xE9re\"", "9: this line is not UTF-8; save the file as UTF-8"},
        {R"("Scissors")", R"({ fr = "Ciseaux" })",
         R"(9: unknown key "fr"; the keys are en, zh-hans, zh-hant)"},
        {R"("Scissors")", "[[[[[[[[[1]]]]]]]]]", "9: nested more than 8 deep"},
        {R"(name = "Scissors")", "", "8: name is missing"},
        {"[[gesture]]", "[+1]", R"(2: unknown key "+1"; the keys are name, gesture, id)"},
        {R"(beats = "paper")", R"(beets = "paper")",
         R"(10: unknown key "beets"; the keys are name, beats, art, id)"}};
    for (const auto& [old, replacement, reason] : faults)
        EXPECT_EQ(refusal(well_with(old, replacement)), "set.toml:" + reason);
}

// Several of these crash toml++ 3.3 as it is packaged.
TEST_F(RuleFile, BrokenTomlIsRefusedWithItsLine) {
    std::string dotted = "a";
    for (int depth = 0; depth < 30'000; ++depth) dotted += ".a";
    std::string wide = "ab";
    for (int letters = 0; letters < 300; ++letters) wide += "石";
    const std::string wide_key_twice = "a = {" + wide + " = 1, " + wide + " = 2}";
    for (const std::string& line : std::vector<std::string>{
             "a = \"open", "a = Bare", "```toml", "[=", "[]", "[[", "a = [}", "a = ]", "a = 1979-05-27T",
             "a = 1979-0x", "é", "a = é", "a = 1 ×", "a = \"\"\"\\ é", dotted + " = 1", "[" + dotted + "]",
             R"(a = [""" " """, {)" + dotted + " = 1}]", "a = " + std::string(60'000, '['), wide_key_twice})
        EXPECT_THAT(refusal("\n" + line), testing::StartsWith("set.toml:2: ")) << line.substr(0, 40);
}

TEST_F(RuleFile, AKeyMayBeInAnyScriptAndPunctuationInTextIsKept) {
    const RuleSet rules = load(R"(name = "It’s “A”，B # c"
[[gesture]]
name = “石头”
beats．剪刀 ＝ "砸"
[[gesture]]
name = 'Épée'
beats = "石头"
[[gesture]]
name = "剪刀"
beats.Épée = "cut\"s")");
    EXPECT_EQ(rules.name.in("en"), "It’s “A”，B # c");
    EXPECT_EQ(rules.victories.front().sentence.in("en"), "石头砸剪刀");
    EXPECT_EQ(rules.victories.back().sentence.in("en"), "剪刀 cut\"s Épée");
}

TEST_F(RuleFile, ASetHasThreeToFifteenGestures) {
    for (int size = 3; size <= 15; ++size)
        EXPECT_EQ(load(circle_text(size)).balanced(), size % 2 == 1) << size;
    EXPECT_EQ(refusal(circle_text(16)), "set.toml:46: a set has at most 15 gestures");
    for (const std::string& text : {circle_text(2), std::string()})
        EXPECT_EQ(refusal(text), "set.toml:1: a set has at least 3 gestures, each under a line [[gesture]]");
}

TEST_F(RuleFile, SixtyFourKilobytesAreReadAndOneByteMoreIsNot) {
    std::string text(well_text);
    text.resize(64UL * 1024, '#');
    expect_well(text);
    EXPECT_EQ(refusal(text + '#'), "set.toml:1: larger than 64 KB");
    EXPECT_THROW(rules_reading(text + '#'), std::runtime_error);
}

TEST_F(RuleFile, ByteOrderMarksAndLineEndsReadTheSame) {
    std::string windows;
    for (const char letter : well_text) windows += letter == '\n' ? "\r\n" : std::string{letter};
    std::string utf16 = "\xFF\xFE";
    for (const char letter : windows) utf16 += {letter, '\0'};
    for (const std::string& bytes : {windows, "\xEF\xBB\xBF" + windows, utf16}) {
        expect_well(bytes);
        EXPECT_EQ(load(bytes).source, well_text);
    }
    expect_well(well_text.substr(0, well_text.size() - 1));
}

TEST_F(RuleFile, CaseSpacesAndTypographersMarksReadTheSame) {
    for (const char* typed : {R"(BEATS = [" Rock ", "WELL"])", "\t beats=[ 'rock' ,\n\n 'well', ]  # two",
                              "beats = [“rock”, ‘well’]", "beats\u3000＝\u00A0［\"ｒｏｃｋ\"，\"well\"］"})
        expect_well(well_with(R"(beats = ["rock", "well"])", typed));
    expect_well(well_with(R"(["rock", "well"])", R"(["rock, well", ""])"));
    expect_well(well_with("[[gesture]]", "[[ Gesture ]]"));
    expect_well(well_with("name", "id = ''\nname"));
    expect_well(well_with(R"("Paper")", R"("  paper ")"));
}

TEST_F(RuleFile, AVerbGoesBetweenTheNamesAndASentenceStandsAsTyped) {
    const auto sentence = [&](std::string_view typed) {
        return load(well_with("swallows", typed))
            .victory_in(Throw::Rock, throw_at(3))
            ->sentence.in("zh-Hans");
    };
    EXPECT_EQ(sentence("swallows"), "Well swallows Rock");
    EXPECT_EQ(sentence("gulps rock down"), "Well gulps rock down");
    EXPECT_EQ(sentence("Rock sinks in the well"), "Rock sinks in the well");
}

TEST_F(RuleFile, ArtIsOptionalAndStaysInTheFilesFolder) {
    const auto with_art = [](const std::string& art) {
        return std::string(well_text) + "art = '" + art + "'";
    };
    folder.write("well.svg", "<svg/>");
    folder.write("huge.svg", std::string(256 * 1024 + 1, ' '));
    const RuleSet rules = load(with_art("well.svg"));
    EXPECT_EQ(rules.gestures[3].art, (folder / "well.svg").string());
    EXPECT_EQ(rules.gestures[0].art, "");
    EXPECT_EQ(rules_reading(rules.source)->gestures[3].art, "");
    EXPECT_EQ(refusal(with_art("gone.svg")), "set.toml:14: gone.svg: No such file or directory");
    EXPECT_EQ(refusal(with_art("huge.svg")), "set.toml:14: huge.svg is larger than 256 KB");
    for (const char* art : {"well.png", "../well.svg", "a/../../well.svg", "/well.svg"})
        EXPECT_THAT(refusal(with_art(art)),
                    testing::StartsWith("set.toml:14: art must be a .svg file beside"));
}

TEST_F(RuleFile, TheCaseOfArtsExtensionMakesNoDifference) {
    folder.write("WELL.Svg", "<svg/>");
    EXPECT_EQ(load(std::string(well_text) + "art = 'WELL.Svg'").gestures[3].art,
              (folder / "WELL.Svg").string());
}

TEST_F(RuleFile, ANameMayHoldAJoinerOnlyWhereItJoins) {
    const auto named = [](const std::string& name) { return well_with("Well", name); };
    for (const char* name : {"👩\u200D🚀", "می\u200Cروم"}) EXPECT_EQ(load(named(name)).name.in("en"), name);
    for (const char* name : {"We\u200Dll", "\u200D井", "井\u200D\u200D"})
        EXPECT_THAT(refusal(named(name)), testing::HasSubstr("control character"));
}

TEST_F(RuleFile, OnlyTheShippedFileIsClassic) {
    EXPECT_EQ(load(well_with("Well", "Classic")).id, "custom-classic");
}

TEST_F(RuleFile, AFaultyFileInTheFolderIsNamedAndTheOthersLoad) {
    folder.write("bad.toml", well_with(R"("paper")", R"("pepper")"));
    folder.write("Well.TOML", well_text);
    folder.write("copy.toml", well_text);
    folder.write(".hidden.toml", "?");
    Notices notices;
    const std::vector<SharedRules> sets = load_rule_sets(folder.path(), notices);
    ASSERT_EQ(notices.size(), 1U);
    EXPECT_EQ(said(notices[0], "en"),
              R"(A rule set was left out: bad.toml, line 10: no gesture is called "pepper")");
    EXPECT_THAT(said(notices[0], "zh-Hans"), testing::EndsWith("bad.toml 第 10 行：没有叫“pepper”的手势"));
    EXPECT_EQ(sets.front()->id, "classic");
    EXPECT_EQ(sets.back()->id, "well");
    EXPECT_EQ(std::ranges::count(sets, "well", &RuleSet::id), 1);
}

TEST(RuleSetLanguages, ANameMayBeGivenInEachLanguageOfTheGame) {
    for (const std::string_view language : std::span(language_choices).subspan(1)) {
        const std::string name = "name = { " + std::string(language) + " = 'Named' }\n";
        const std::string_view gestures = well_text.substr(well_text.find("[[gesture]]"));
        EXPECT_EQ(rules_reading(name + std::string(gestures))->name.texts.begin()->first, language);
    }
}

}  // namespace
}  // namespace sg
