#include "synth/notation.hpp"

#include <gtest/gtest.h>

namespace sg::synth {
namespace {

TEST(SynthNotation, PitchNamesFollowMidi) {
    EXPECT_EQ(parse_pitch("C4"), 60);
    EXPECT_EQ(parse_pitch("F#2"), 42);
    EXPECT_EQ(parse_pitch("Bb5"), 82);
    for (const char* name : {"", "C", "H4", "c4", "C##4", "C10"}) EXPECT_EQ(parse_pitch(name), std::nullopt);
}

TEST(SynthNotation, ADashHoldsEveryNoteOfAChord) {
    const Phrase phrase = parse_phrase({"C4+E4 -*2 | . G4"}, {});
    EXPECT_EQ(phrase.steps, 5);
    EXPECT_EQ(phrase.notes, (std::vector<Note>{{0, 3, 60, 1}, {0, 3, 64, 1}, {4, 1, 67, 1}}));
}

TEST(SynthNotation, ASoftHitIsAQuieterMiddleC) {
    EXPECT_EQ(parse_phrase({"x o"}, {}).notes, (std::vector<Note>{{0, 1, 60, 1}, {1, 1, 60, 0.45}}));
}

TEST(SynthNotation, TranspositionsAddUpThroughNestedPatterns) {
    const Patterns patterns{{"inner", {"C4 ."}}, {"outer", {"inner^-2*2"}}};
    EXPECT_EQ(parse_phrase({"outer^12"}, patterns).notes, (std::vector<Note>{{0, 1, 70, 1}, {2, 1, 70, 1}}));
}

}  // namespace
}  // namespace sg::synth
