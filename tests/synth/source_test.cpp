#include "synth/source.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>
#include <string>

#include "synth/source_error.hpp"

namespace sg::synth {
namespace {

std::string mistake_in(const std::string& text) {
    try {
        parse_source(text);
    } catch (const SourceError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
    return "none";
}

// `body` starts on line 4.
std::string mistake_in_sound(const std::string& body) {
    return mistake_in("[instrument.bass]\n[instrument.lead]\n[sound.tune]\n" + body);
}

std::vector<Sound> shipped_sounds(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(SG_SOURCE_DIR "/assets/sound/" + name + ".toml").rdbuf();
    return parse_source(text.str());
}

TEST(SynthSource, AMisspeltKeyIsRefused) {
    EXPECT_EQ(mistake_in("[instrument.lead]\natack = 1"), "2: unknown key 'atack'");
    EXPECT_EQ(mistake_in_sound("play.led = 'x'"), "4: there is no instrument 'led'");
}

TEST(SynthSource, ABadValueIsToldWhatItMayBe) {
    EXPECT_EQ(mistake_in("[instrument.lead]\npan = 2"), "2: 'pan' must be a number from -1 to 1");
    EXPECT_EQ(mistake_in("[instrument.lead]\npan = nan"), "2: 'pan' must be a number from -1 to 1");
    EXPECT_EQ(mistake_in("[instrument.lead]\nfilter = 3"),
              "2: 'filter' must be one of none, low, band, high");
}

TEST(SynthSource, ABadNoteIsReportedOnItsOwnLine) {
    EXPECT_EQ(mistake_in_sound("play.lead = '''\nC4\nH4\nC4\n'''"),
              "6: 'H4' is neither a note nor a pattern");
    EXPECT_EQ(mistake_in_sound("play.lead = 'C4+'"), "4: 'C4+' is neither a note nor a pattern");
    EXPECT_EQ(mistake_in_sound("play.lead = 'C4 . -'"), "4: '-' has no note to hold");
}

TEST(SynthSource, APatternMayNotContainItself) {
    EXPECT_EQ(mistake_in_sound("play.lead = 'riff'\n[pattern]\nriff = 'x riff'"),
              "6: pattern 'riff' contains itself or nests too deeply");
}

TEST(SynthSource, EveryTrackOfMusicMustDivideTheLoop) {
    EXPECT_EQ(mistake_in_sound("music = true\nplay.bass = 'x*8'\nplay.lead = 'x*3'"),
              "6: track 'lead' has 3 steps, which do not divide the loop's 8");
}

TEST(SynthSource, ASoundsNameCannotBeAPath) {
    EXPECT_EQ(mistake_in("[sound.'a/b']"), "1: the name 'a/b' must be two or more of a-z, 0-9 and _");
}

TEST(SynthSource, ShippedMusicLoopsInWholeBars) {
    EXPECT_EQ(shipped_sounds("title").at(0).steps, 16 * 16);
    EXPECT_EQ(shipped_sounds("duel").at(0).steps, 24 * 16);
}

TEST(SynthSource, ShippedEffectsPlayOnce) {
    ASSERT_FALSE(shipped_sounds("effects").empty());
    for (const Sound& sound : shipped_sounds("effects")) EXPECT_FALSE(sound.music) << sound.name;
}

}  // namespace
}  // namespace sg::synth
