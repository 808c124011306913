// The bot protocol, with good lines and bad.
#include <gtest/gtest.h>
#include <sstream>

#include "core/duel/duel.hpp"
#include "core/opponents/roster.hpp"
#include "lab/duel/bot.hpp"

namespace sg {
namespace {

// The bot's replies, then its complaint if it has one.
std::string talk(std::string_view id, const std::string& lines) {
    std::istringstream in(lines);
    std::ostringstream out;
    try {
        lab::serve_bot([&] { return make_opponent(id); }, in, out);
    } catch (const std::runtime_error& error) {
        out << error.what();
    }
    return out.str();
}

TEST(Bot, OnlyThrowIsAnsweredAndNewForgetsTheLastMatch) {
    EXPECT_EQ(talk("cycle", "new 1\nthrow\nsaw rock\nthrow\nnew -2\nthrow\n"), "rock\nscissors\nrock\n");
}

TEST(Bot, ARecordedGameIsReplayedWithoutAskingForThrows) {
    EXPECT_EQ(talk("learning", "new 1\nsaw scissors paper\nthrow\n"), "rock\n");
}

TEST(Bot, ItThrowsAsTheGameDoesWithTheSameSeedHoweverOftenAsked) {
    Duel duel("frequency", Format::Endless, 42);
    std::string lines = "new 42\n";
    std::string expected;
    for (int round = 0; round < 30; ++round) {
        const Throw thrown = shifted(Throw::Rock, round);
        lines.append("throw\nthrow\nsaw ").append(id_of(thrown)).append("\n");
        const std::string_view reply = id_of(duel.play(thrown, {}).throws.machine);
        expected.append(reply).append("\n").append(reply).append("\n");
    }
    EXPECT_EQ(talk("frequency", lines), expected);
}

TEST(Bot, CaseSpacesAndWindowsLinesAreOrdinaryTyping) {
    EXPECT_EQ(talk("learning", "\uFEFFNEW 1\r\n\r\n  Saw\tPaper \r\nthrow"), "scissors\n");
}

TEST(Bot, ABadLineIsNamedWithItsCause) {
    EXPECT_EQ(talk("cycle", "throw\nsaw rock lizard\n"),
              "rock\nline 2: 'lizard' is not rock, paper or scissors");
    EXPECT_EQ(talk("cycle", std::string(300, 'x')), "line 1: longer than 256 bytes");
    for (const char* line : {"hello", "new", "throw rock", "saw", "saw rock rock rock"})
        EXPECT_EQ(talk("cycle", line), "line 1: expected 'new SEED', 'throw' or 'saw THEIRS [MINE]'");
    for (const std::string seed : {"x", "1.5", "-", "18446744073709551616"})
        EXPECT_EQ(talk("cycle", "new " + seed),
                  "line 1: the seed '" + seed + "' is not a whole number of at most 64 bits");
}

}  // namespace
}  // namespace sg
