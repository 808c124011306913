// Splitting and wrapping English and Chinese.
#include <gtest/gtest.h>

#include "text/letters.hpp"

namespace sg {
namespace {

// Every letter is one unit wide, and a bar ends each line.
std::string wrapped(std::string_view text, float width) {
    std::string lines;
    const auto letter_count = [](std::string_view part) {
        return static_cast<float>(letters_of(part).size());
    };
    for (const std::string& line : wrap(text, width, letter_count)) lines += line + "|";
    return lines;
}

TEST(Letters, EnglishWrapsAtSpacesAndPathsAtSlashes) {
    EXPECT_EQ(wrapped("Rock beats scissors", 10), "Rock beats|scissors|");
    EXPECT_EQ(wrapped("/home/ann/save", 10), "/home/ann/|save|");
    EXPECT_EQ(wrapped("", 10), "");
}

TEST(Letters, ChineseWrapsWithoutSpacesAndKeepsLatinWordsWhole) {
    EXPECT_EQ(wrapped("石头剪刀布", 2), "石头|剪刀|布|");
    EXPECT_EQ(wrapped("请按Enter键", 5), "请按|Enter|键|");
}

TEST(Letters, ANumberStaysWithItsChineseMeasureWord) {
    EXPECT_EQ(wrapped("最多要 4 次", 5), "最多要|4 次|");
    EXPECT_EQ(wrapped("最多要4次", 4), "最多要|4次|");
}

TEST(Letters, NoLineStartsWithClosingPunctuation) {
    for (const std::string_view mark : letters_of("，。、！？）」》〉〕］．…—"))
        EXPECT_EQ(wrapped("你赢了" + std::string(mark), 3), "你赢|了" + std::string(mark) + "|");
}

TEST(Letters, NoLineEndsWithOpeningPunctuation) {
    for (const std::string_view mark : letters_of("（「《〈〔［“"))
        EXPECT_EQ(wrapped("你赢" + std::string(mark) + "了", 3), "你赢|" + std::string(mark) + "了|");
}

TEST(Letters, FullWidthTypingCountsAsPlain) {
    EXPECT_EQ(to_half_width("０９Ａｚ！～\u3000石。"), "09Az!~ 石。");
}

TEST(Letters, KeepTheirAccentsAndJoinedEmojiStayWhole) {
    EXPECT_EQ(letters_of("e\u0301👩\u200D🚀🇫🇷🇯🇵\xFF!"),
              (std::vector<std::string_view>{"e\u0301", "👩\u200D🚀", "🇫🇷", "🇯🇵", "\xFF", "!"}));
}

TEST(Letters, TakeEnoughColumnsToBoundTheirBytesAndCodePoints) {
    EXPECT_EQ(columns_of("Женя"), 4U);
    EXPECT_EQ(columns_of("石头"), 4U);
    EXPECT_EQ(columns_of("पत्थर"), 5U);
    EXPECT_EQ(columns_of("👨\u200D👩\u200D👧\u200D👦"), 9U);
}

}  // namespace
}  // namespace sg
