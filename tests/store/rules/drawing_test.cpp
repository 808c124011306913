#include "store/rules/drawing.hpp"

#include <gmock/gmock.h>

#include "core/failure.hpp"
#include "support/sample_drawings.hpp"
#include "support/scratch_folder.hpp"

namespace sg {
namespace {

struct PlayerDrawing : testing::Test {
    using Shade = std::pair<int, int>;  // brightness and alpha
    static constexpr Shade white{255, 255};
    static constexpr Shade black{0, 255};
    static constexpr Shade clear{0, 0};

    void draw(const std::string& svg) {
        folder.write("art.svg", svg);
        drawing = draw_player_art(folder / "art.svg");
    }
    // In hundredths of the page.
    Shade at(int x, int y) const {
        const int pixel = 4 * (y * Drawing::side / 100 * Drawing::side + x * Drawing::side / 100);
        return {drawing.pixels.at(pixel), drawing.pixels.at(pixel + 3)};
    }
    void expect_square(const std::string& svg) {
        draw(svg);
        EXPECT_EQ((std::array{at(30, 30), at(70, 70), at(20, 50), at(50, 80)}),
                  (std::array{white, white, clear, clear}))
            << svg;
    }
    std::string refusal(const std::string& svg) {
        try {
            draw(svg);
        } catch (const FailureError& error) {
            EXPECT_EQ(error.failure.file, "art.svg");
            return error.failure.content_error;
        }
        return "drawn";
    }

    ScratchFolder folder;
    Drawing drawing;
};

TEST_F(PlayerDrawing, MayUseClonesStylesClipsAndEmbeddedPictures) {
    expect_square(svg_of("<defs><g id='s'>" + svg_square + "</g></defs><use xlink:href='#s'/>"));
    expect_square(svg_of("<style>circle{display:none}</style><circle r='200' fill='#fff'/>" + svg_square));
    expect_square(svg_of("<clipPath id='c'>" + svg_square +
                         "</clipPath><circle r='200' fill='#fff' clip-path='url(#c)'/>"));
    // One white pixel.
    draw(
        svg_of("<image x='25' y='25' width='50' height='50' xlink:href='data:image/png;base64,"
               "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg=="
               "'/>"));
    EXPECT_EQ((std::array{at(50, 50), at(5, 5)}), (std::array{white, clear}));
}

TEST_F(PlayerDrawing, InAnyOneColourTakesTheTint) {
    for (const std::string fill : {"", "fill='currentColor'", "fill='#333'", "fill='red'", "fill='#00f'"})
        expect_square(svg_of("<rect x='25' y='25' width='50' height='50' " + fill + "/>"));
}

TEST_F(PlayerDrawing, KeepsItsDetailsWhetherLightOnDarkOrDarkOnLight) {
    draw(svg_of(svg_square + "<circle cx='50' cy='50' r='9'/><circle cx='10' cy='10' r='8'/>"));
    EXPECT_EQ((std::array{at(30, 30), at(50, 50), at(10, 10)}), (std::array{white, black, white}));
    draw(svg_of("<rect x='25' y='25' width='50' height='50'/><circle cx='50' cy='50' r='9' fill='#fff'/>"));
    EXPECT_EQ((std::array{at(30, 30), at(50, 50)}), (std::array{white, black}));
    draw(svg_of("<rect x='25' y='25' width='50' height='50' stroke='#fff' stroke-width='2'/>"));
    EXPECT_EQ((std::array{at(25, 50), at(50, 50)}), (std::array{white, black}));
}

TEST_F(PlayerDrawing, IsFittedWithoutStretchingHoweverItStatesItsSize) {
    expect_square("<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>" + svg_square +
                  "</svg>");
    for (const std::string size : {"viewBox='0 0 8 4'", "width='8' height='4'", ""}) {
        draw("<svg xmlns='http://www.w3.org/2000/svg' " + size + "><path d='M0 0h8v4h-8z'/></svg>");
        EXPECT_EQ((std::array{at(2, 30), at(97, 70), at(50, 20), at(50, 80)}),
                  (std::array{white, white, clear, clear}))
            << size;
    }
}

TEST_F(PlayerDrawing, ThatOnlyTheFirstReleaseWouldReadStillPlays) {
    expect_square("<svg viewBox='0 0 100 100'>" + svg_square + "</svg>");
    expect_square("<svg viewBox='0 0 100 100'><g>" + svg_square);
    expect_square(svg_of("<title>caf\xE9 & co</title><ink:layer/>" + svg_square));
    expect_square("\n<?xml version='1.0'?>" + svg_of(svg_square));
}

TEST_F(PlayerDrawing, CannotReadAnotherFile) {
    folder.write("other.svg", svg_of("<g id='s'>" + svg_square + "</g>"));
    folder.write("other.css", "rect{fill:#fff}");
    const std::string other = folder / "other.svg";
    for (const std::string& link : {std::string("other.svg"), other, "file://" + other}) {
        EXPECT_EQ(refusal(svg_of("<image width='100' height='100' xlink:href='" + link + "'/>")),
                  "art_blank");
        EXPECT_EQ(refusal(svg_of("<use xlink:href='" + link + "#s'/>")), "art_blank");
        EXPECT_NE(refusal(svg_of("<include xmlns='http://www.w3.org/2001/XInclude' href='" + link + "'/>")),
                  "drawn");
        EXPECT_NE(refusal("<!DOCTYPE svg [<!ENTITY e SYSTEM '" + link + "'>]>" + svg_of("&e;")), "drawn");
    }
    EXPECT_EQ(refusal(svg_of("<style>@import url(file://" + (folder / "other.css").string() +
                             ");</style><rect width='50' height='50' fill='none'/>")),
              "art_blank");
}

TEST_F(PlayerDrawing, ThatIsNoDrawingIsRefusedWithItsCause) {
    EXPECT_EQ(refusal("some words"), "art_not_svg");
    EXPECT_EQ(refusal(""), "art_not_svg");
    EXPECT_EQ(refusal("<html/>"), "art_not_svg");
    EXPECT_EQ(refusal(svg_of("")), "art_blank");
    EXPECT_THROW(draw_player_art(folder / "gone.svg"), FailureError);
}

TEST_F(PlayerDrawing, ThatTakesTooLongIsRefused) {
    EXPECT_EQ(refusal(endless_svg()), "art_too_slow");
}

TEST_F(PlayerDrawing, ThatNeedsTooMuchMemoryIsRefused) {
    // Each result of a filter is kept, and takes 1 MB.
    std::string floods;
    for (int number = 0; number < 600; ++number)
        floods += "<feFlood result='r" + std::to_string(number) + "'/>";
    EXPECT_EQ(refusal(svg_of("<filter id='f'>" + floods +
                             "</filter><rect width='100' height='100' fill='none' filter='url(#f)'/>")),
              "art_too_complex");
}

TEST_F(PlayerDrawing, CanBeAbandoned) {
    folder.write("art.svg", svg_of(svg_square));
    std::stop_source quit;
    quit.request_stop();
    EXPECT_THROW(draw_player_art(folder / "art.svg", quit.get_token()), FailureError);
}

}  // namespace
}  // namespace sg
