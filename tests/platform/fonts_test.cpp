// These need the fonts of `test_packages` in tools/setup.sh.
#include "platform/fonts/fonts.hpp"

#include <gmock/gmock.h>

#include "platform/render/pixels.hpp"

namespace sg {
namespace {

struct Typesetting : testing::Test {
    ShapedLine shaped(std::string_view line) { return shape(set, line, Weight::Text); }
    // For each glyph from the left, where in the text it came from.
    std::vector<std::size_t> order_of(std::string_view line) {
        std::vector<std::size_t> order;
        for (const PlacedGlyph& glyph : shaped(line).glyphs)
            if (order.empty() || order.back() != glyph.letter) order.push_back(glyph.letter);
        return order;
    }
    // The first and last rows with ink, from the middle of the line, within its first `width` pixels.
    std::pair<int, int> ink_rows(std::string_view line, int width) {
        const Picture picture = fonts.render(line, Weight::Text, 100);
        std::vector<int> rows;
        for (int y = 0; y < picture.surface->h; ++y) {
            const std::span row(mask_row(picture.surface, y), std::min(width, picture.surface->w));
            if (std::ranges::max(row) > 127) rows.push_back(picture.corner.y + y);
        }
        return {rows.front(), rows.back()};
    }

    FontSet set;
    Fonts fonts;
};

TEST_F(Typesetting, CapitalsAreCentredOnTheLine) {
    const auto [top, bottom] = ink_rows("H", 100);
    EXPECT_NEAR(top, -33, 2);
    EXPECT_EQ(bottom, 32);
}

TEST_F(Typesetting, NoLetterMovesTheBaselineOrIsCutOff) {
    const int width = fonts.width("Hugo", Weight::Text, 100);
    const auto plain = ink_rows("Hugo", width);
    EXPECT_GT(plain.second, 45);
    for (const char* line : {"Hugo Émile", "Hugo Ẩn", "Hugo 石头", "Hugo पत्थर", "Hugo 🔥"})
        EXPECT_EQ(ink_rows(line, width), plain) << line;
    EXPECT_LT(ink_rows("É", 100).first, ink_rows("E", 100).first - 10);
}

TEST_F(Typesetting, EachLetterComesFromAFontThatHasIt) {
    for (const char* name :
         {"Ștefan", "Nguyễn", "Їжак", "Ἀθηνᾶ", "ماء", "שלום", "पत्थर", "ค้อน", "바위", "🔥"}) {
        const ShapedLine line = shaped(name);
        EXPECT_EQ(line.missing, U"") << name;
        for (const PlacedGlyph& glyph : line.glyphs) EXPECT_NE(glyph.index, 0U) << name;
    }
    EXPECT_EQ(shaped("Ștefan").glyphs.front().font, &set.latin(Weight::Text));
    EXPECT_EQ(shaped("Їжак").glyphs.front().font, shaped("Їжак").glyphs.back().font);
}

TEST_F(Typesetting, QuotationMarksFollowTheLanguageOfTheLine) {
    EXPECT_EQ(shaped("“Rock”").glyphs.front().font, &set.latin(Weight::Text));
    EXPECT_EQ(shaped("“石头”").glyphs.front().font, &set.chinese());
}

TEST_F(Typesetting, ArabicAndHebrewRunFromRightToLeftInsideAnEnglishSentence) {
    EXPECT_THAT(order_of("אבג"), testing::ElementsAre(2, 1, 0));
    EXPECT_THAT(order_of("אב 12!"), testing::ElementsAre(5, 3, 4, 2, 1, 0));
    EXPECT_THAT(order_of("אב גד vs ماء"), testing::ElementsAre(4, 3, 2, 1, 0, 5, 6, 7, 8, 11, 10, 9));
}

TEST_F(Typesetting, LettersJoin) {
    EXPECT_NE(shaped("ما").glyphs.back().index, shaped("م").glyphs.front().index);
    EXPECT_LT(shaped("त्थ").glyphs.size(), 3U);
    EXPECT_EQ(shaped("👩\u200D🚀").glyphs.size(), 1U);
}

TEST_F(Typesetting, EmojiAreInColour) {
    EXPECT_FALSE(fonts.has_emoji("Fire 1", Weight::Text));
    ASSERT_TRUE(fonts.has_emoji("🔥", Weight::Text));
    const Picture fire = fonts.render_emoji("🔥", Weight::Text, 40);
    const Pixel middle = pixel_row(fire.surface, fire.surface->h / 2)[fire.surface->w / 2];
    EXPECT_GT(middle.r, middle.b + 60);
    EXPECT_NEAR(fire.surface->h, 38, 4);
}

TEST_F(Typesetting, AScriptWithNoFontIsReportedOnce) {
    fonts.render("A\U00050000\U00050001", Weight::Text, 20);
    EXPECT_EQ(fonts.take_missing(), U"\U00050000");
    fonts.render("\U00050002", Weight::Display, 30);
    EXPECT_EQ(fonts.take_missing(), U"");
}

TEST_F(Typesetting, BytesThatAreNotUtf8AreDrawn) {
    EXPECT_GT(fonts.width("a\xFF", Weight::Text, 20), fonts.width("a", Weight::Text, 20));
}

TEST_F(Typesetting, GlyphsAreKeptAcrossSizes) {
    const auto render_all = [&] {
        for (const int size : {22, 48, 26}) fonts.render("Rock 石头", Weight::Text, size);
        return fonts.glyphs_rasterised();
    };
    EXPECT_EQ(render_all(), 21);
    EXPECT_EQ(render_all(), 21);
}

}  // namespace
}  // namespace sg
