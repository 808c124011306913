#include "lab/duel/recorded_games.hpp"

#include <gmock/gmock.h>

#include "support/scratch_folder.hpp"
#include "support/throws.hpp"

namespace sg::lab {
namespace {

// Each round as the player's letter and the opponent's, and a bar after each game.
std::string games_saved_as(std::string_view bytes) {
    const ScratchFolder folder;
    folder.write("games.csv", bytes);
    std::string letters;
    try {
        for (const RecordedGame& game : read_recorded_games(folder / "games.csv")) {
            for (const Exchange throws : game)
                letters += {letter_of(throws.player), letter_of(throws.machine)};
            letters += '|';
        }
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return letters;
}

TEST(RecordedGames, RowsAreGroupedByGameAndOrderedByRound) {
    EXPECT_EQ(
        games_saved_as("game,round,player,opponent\nb,10,rock,paper\na,1,paper,paper\nb,9,scissors,rock\n"),
        "srrp|pp|");
}

TEST(RecordedGames, WithoutARoundColumnRowsKeepTheirOrder) {
    EXPECT_EQ(games_saved_as("game,player,opponent\n1,s,r\n1,r,p\n"), "srrp|");
}

TEST(RecordedGames, FilesAreReadAsPeopleSaveThem) {
    for (const std::string_view saved : {
             "\xEF\xBB\xBFgame,round,player,opponent\r\n1,1,rock,paper\r\n",
             "game,round,player,opponent\r1,1,rock,paper",
             "game;round;player;opponent\n1;1,0;rock;paper\n;;;\n",
             "sep=;\ngame;round;player;opponent\n1;1;rock;paper\n",
             "game\tround\tplayer\topponent\n1\t1.0\trock\tpaper\n",
             "\n Game , ROUND,Player,Opponent\n\n1, 1,Rock\xC2\xA0, P\n",
             "note,opponent,player,round,game\n\"a, \"\"b\"\"\nc\",\"paper\",\"rock\",1,1\n",
             "game,round,player,opponent\n1,\xEF\xBC\x91,rock,paper\n",
             "game,round,player,opponent,note\n1,1,Ｒｏｃｋ,ｐ,caf\xE9\n",
             "Our games, May\n\ngame;round;player;opponent\n1;1;rock;paper\n",
             "game,round,player,opponent\n1,1,rock,paper\ngame,round,player,opponent\n",
         })
        EXPECT_EQ(games_saved_as(saved), "rp|") << saved;
}

TEST(RecordedGames, Utf16IsRead) {
    std::string bytes = "\xFF\xFE";
    for (const char letter : std::string_view("game\tplayer\topponent\r\n1\tr\tp\r\n"))
        bytes += {letter, '\0'};
    EXPECT_EQ(games_saved_as(bytes), "rp|");
}

TEST(RecordedGames, TheGamesOwnNamesForThrowsAreReadInEachLanguage) {
    EXPECT_EQ(
        games_saved_as("game,round,player,opponent\n1,1,石头,布\n1,2,剪刀,石頭\n1,3,\u3000布,Scissors\n"),
        "rpsrps|");
}

TEST(RecordedGames, AnUnknownThrowIsQuotedLegiblyAndSafely) {
    std::string long_name;
    for (int letter = 0; letter < 24; ++letter) long_name += "井";
    for (const auto& [cell, quoted] :
         std::map<std::string, std::string>{{"蜥蜴", "'蜥蜴'"},
                                            {"lézard", "'lézard'"},
                                            {"a\033[2J", R"('a\x1b[2J')"},
                                            {long_name, "'" + long_name + "'"},
                                            {long_name + "井", "'" + long_name + "...'"}})
        EXPECT_THAT(games_saved_as("game,player,opponent\n1," + cell + ",r\n"),
                    testing::HasSubstr("threw " + quoted + ", not"));
}

TEST(RecordedGames, AThrowInAnotherEncodingIsRefusedWithAdvice) {
    EXPECT_THAT(games_saved_as("game,player,opponent\n1,\xB2\xBC,r\n"),
                testing::EndsWith("save the file as UTF-8"));
}

TEST(RecordedGames, ARowMayHave64KB) {
    const std::string header = "game,player,opponent,note\n";
    const std::string longest = "1,r,p," + std::string(65'536 - 7, 'x') + "\n";
    EXPECT_EQ(games_saved_as(header + longest + longest), "rprp|");
    for (const std::string& row : {"1" + longest, std::string(70'000, ','), '"' + std::string(70'000, '\n')})
        EXPECT_THAT(games_saved_as(header + row), testing::HasSubstr("line 2: the row is longer than 64 KB"));
    EXPECT_THAT(games_saved_as(std::string(70'000, ',')),
                testing::HasSubstr("line 1: the row is longer than 64 KB"));
}

TEST(RecordedGames, AnExportWithNoClassicRoundIsRefused) {
    EXPECT_THAT(games_saved_as("match,rules,opponent,round,player,machine\nm1,seven,cycle,1,rock,paper\n"),
                testing::HasSubstr("no round was played under classic rules"));
}

TEST(RecordedGames, ABadRowIsRefusedWithItsLineAndCause) {
    for (const auto& [row, cause] : {
             std::pair{"1,2,lizard,rock", "line 3: the player threw 'lizard'"},
             std::pair{"1,2,rock", "line 3: the opponent is missing"},
             std::pair{"1,1,rock,rock", "line 3: game '1' already has a round 1"},
             std::pair{"1,2.5,rock,rock", "line 3: the round is '2.5'"},
             std::pair{"1,2,\"rock,rock", "line 3: a quotation mark is never closed"},
         })
        EXPECT_THAT(games_saved_as(std::string("game,round,player,opponent\n1,1,r,p\n") + row),
                    testing::HasSubstr(cause));
}

TEST(RecordedGames, AFileWithoutGamesIsRefusedWithItsCause) {
    EXPECT_THAT(games_saved_as(" \n"), testing::HasSubstr("games.csv: the file is empty"));
    EXPECT_THAT(games_saved_as("game,player,opponent\n"), testing::HasSubstr("no rounds"));
    EXPECT_THAT(games_saved_as("game,player,bot\n1,r,p\n"),
                testing::HasSubstr("line 1: no column is called 'opponent'"));
    EXPECT_THAT(games_saved_as(std::string_view("PK\0\0", 4)), testing::HasSubstr("not a text file"));
}

}  // namespace
}  // namespace sg::lab
