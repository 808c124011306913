#include "platform/window_place.hpp"

#include <gtest/gtest.h>

#include <array>

namespace sg {
namespace {

constexpr std::array<SDL_Rect, 2> two_displays{{{0, 32, 1920, 1048}, {1920, 0, 1024, 600}}};

TEST(WindowPlace, AtFirstItIsTheStageCentredOrAsMuchOfItAsFits) {
    EXPECT_EQ(fitted_place({}, two_displays), (WindowPlace{316, 172, 1280, 720}));
    EXPECT_EQ(fitted_place({}, std::array{SDL_Rect{0, 0, 1024, 600}}), (WindowPlace{17, 0, 981, 552}));
}

TEST(WindowPlace, OneThatStillFitsIsKept) {
    constexpr WindowPlace place{2000, 20, 800, 500, true};
    EXPECT_EQ(fitted_place(place, two_displays), place);
}

TEST(WindowPlace, OneThatHangsOverAnEdgeOrWhoseDisplayIsGoneComesBack) {
    EXPECT_EQ(fitted_place(WindowPlace{-300, 900, 800, 500}, two_displays), (WindowPlace{0, 532, 800, 500}));
    EXPECT_EQ(fitted_place(WindowPlace{5000, 0, 3200, 2000}, two_displays),
              (WindowPlace{156, 32, 1600, 1000}));
}

}  // namespace
}  // namespace sg
