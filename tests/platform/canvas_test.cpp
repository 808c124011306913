#include <gmock/gmock.h>

#include <cstring>
#include <numbers>
#include <numeric>
#include <random>

#include "platform/render/damage.hpp"
#include "platform/render/pixels.hpp"
#include "platform/render/sdl_canvas.hpp"
#include "platform/render/shapes.hpp"

namespace sg {
namespace {

struct SmallEasel {
    void paint(const Painter& painter) {
        canvas.begin_frame(Viewport::fitting(surface->w, surface->h));
        canvas.veil(Color::hex(0));
        painter(canvas);
        canvas.end_frame();
    }
    // Red, green and blue at a point of the stage.
    std::array<int, 3> at(int x, int y) const {
        const Pixel pixel = pixel_row(surface, y / 4)[x / 4];
        return {pixel.r, pixel.g, pixel.b};
    }
    bool operator==(const SmallEasel& other) const {
        return std::memcmp(surface->pixels, other.surface->pixels, std::size_t{4} * 320 * 180) == 0;
    }

    Surface surface = converted(blank_surface(320, 180), SDL_PIXELFORMAT_XRGB8888);
    Fonts fonts;
    SdlCanvas canvas{surface.get(), fonts, SG_SOURCE_DIR "/assets/art"};
};

void paint_item(Canvas& canvas, unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return real(random() % limit); };
    const Rect area{below(1400) - 200, below(900) - 200, 240, 180};
    const Color color = theme::gold.faded(0.25F + below(4) / 4);
    const Layer layer(canvas, {.scale = 1 + below(2) * 0.3F, .pivot = area.centre()});
    switch (random() % 7) {
        case 0: canvas.fill(area, color); break;
        case 1: canvas.panel(area, {.glow = color}); break;
        case 2: canvas.glow(area, color); break;
        case 3: canvas.line({area.x, area.y}, {below(1280), below(720)}, 12, color); break;
        case 4: canvas.text("Rock 🔥", area.centre(), {.size = 90, .color = color, .glow = true}); break;
        case 5: canvas.stroke(std::array{area.centre(), Vec2{area.x, area.y}}, 9, color); break;
        default: canvas.sprite("gestures/rock", area, {color, false, below(3) * 8});
    }
}

TEST(SoftwareCanvas, RedrawingOnlyWhatChangedGivesTheSamePixelsAsRedrawingAll) {
    SmallEasel partial;
    SmallEasel full;
    std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the test must repeat.
    std::array<unsigned, 10> items{1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    for (int frame = 0; frame < 150; ++frame) {
        if (frame % 3 == 0)
            std::swap(items[frame % 10], items[random() % 10]);
        else
            items[frame % 10] = static_cast<unsigned>(random());
        const auto painter = [&](Canvas& canvas) {
            for (const unsigned item : items) paint_item(canvas, item);
        };
        partial.paint(painter);
        full.paint([](Canvas& canvas) { canvas.veil(theme::white); });
        full.paint(painter);
        ASSERT_TRUE(partial == full) << "frame " << frame;
    }
}

TEST(SoftwareCanvas, BlendsInTheOrderOfItsCalls) {
    SmallEasel easel;
    easel.paint([](Canvas& canvas) {
        canvas.fill({0, 0, 400, 400}, Color::hex(0xFF0000));
        canvas.fill({200, 0, 400, 400}, Color::hex(0x0000FF).faded(0.2F));
    });
    EXPECT_EQ(easel.at(100, 100), (std::array{255, 0, 0}));
    EXPECT_EQ(easel.at(300, 100), (std::array{204, 0, 51}));
    EXPECT_EQ(easel.at(500, 100), (std::array{0, 0, 51}));
}

TEST(SoftwareCanvas, DrawsOnADisplayOfSixteenBits) {
    Fonts fonts;
    const Surface surface = converted(blank_surface(64, 36), SDL_PIXELFORMAT_RGB565);
    SdlCanvas canvas(surface.get(), fonts, {});
    canvas.begin_frame(Viewport::fitting(64, 36));
    canvas.veil(Color::hex(0xFF0000));
    canvas.end_frame();
    EXPECT_EQ(*static_cast<const Uint16*>(surface->pixels), 0xF800);
}

TEST(Pictures, AStrokeHasItsWholeAreaAtAnyAngle) {
    constexpr float pi = std::numbers::pi_v<float>;
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Vec2 half = direction(real(degrees) * pi / 180) * 30;
        const Surface mask = polyline(80, 80, std::array{Vec2{40, 40} - half, Vec2{40, 40} + half}, 10);
        int ink = 0;
        for (int y = 0; y < 80; ++y) ink = std::accumulate(mask_row(mask, y), mask_row(mask, y) + 80, ink);
        EXPECT_NEAR(real(ink) / 255, 60 * 10 + pi * 5 * 5, 3) << degrees;
    }
}

TEST(Pictures, TurnClockwiseAboutTheCentreOfTheirFrame) {
    Picture picture{blank_surface(10, 10)};
    pixel_row(picture.surface, 1)[8] = {9, 9, 9, 255};
    const Picture turned = cropped(rotated(picture, 90));
    EXPECT_EQ(pixel_row(turned.surface, 8 - turned.corner.y)[8 - turned.corner.x].a, 255);
    EXPECT_LE(turned.surface->w, 5);
}

TEST(FrameDamage, IsEverythingAtFirstThenOnlyTheTilesThatACallLeftOrEntered) {
    constexpr SDL_Rect whole{0, 0, 640, 64};
    Damage damage;
    const auto changes = [&](int x) {
        const std::array calls{DrawCall{.to = whole, .clip = whole},
                               DrawCall{.to = {x, 40, 4, 4}, .clip = whole}};
        std::vector<std::array<int, 4>> areas;
        for (const SDL_Rect area : damage.changes(calls, {}, {whole.w, whole.h}).areas)
            areas.push_back({area.x, area.y, area.w, area.h});
        return areas;
    };
    using Areas = std::vector<std::array<int, 4>>;
    EXPECT_EQ(changes(0), (Areas{{0, 0, 640, 32}, {0, 32, 640, 32}}));
    EXPECT_EQ(changes(0), Areas{});
    EXPECT_EQ(changes(190), (Areas{{0, 32, 64, 32}, {128, 32, 128, 32}}));
}

TEST(FrameDamage, ErasesAllOfAnOverdrawOrNoneOfIt) {
    constexpr SDL_Rect whole{0, 0, 640, 32};
    Damage damage;
    using Tiles = std::pair<int, bool>;  // how many are redrawn, and whether the overdraw is erased
    const auto changes = [&](int x, const Overdraw& over) {
        const std::array calls{DrawCall{.to = whole, .clip = whole},
                               DrawCall{.to = {x, 0, 4, 4}, .clip = whole}};
        const Damage::Changes found = damage.changes(calls, over, {whole.w, whole.h});
        Tiles tiles{0, found.erases_overdraw};
        for (const SDL_Rect area : found.areas) tiles.first += area.w / Damage::tile.x;
        return tiles;
    };
    Overdraw over{{{0, 0, 100, 4}, {600, 0, 4, 4}}, 1};
    EXPECT_EQ(changes(200, over), Tiles(10, true));
    EXPECT_EQ(changes(300, over), Tiles(2, false));
    EXPECT_EQ(changes(10, over), Tiles(4, true));
    over.hash = 2;
    EXPECT_EQ(changes(10, over), Tiles(3, true));
    EXPECT_EQ(changes(10, {}), Tiles(3, false));
}

}  // namespace
}  // namespace sg
