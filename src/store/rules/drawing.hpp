// Rasterises a player's SVG file, with limits on time and memory. This is the only way that the game reads
// one.
#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <vector>

namespace sg {

struct Drawing {
    static constexpr int side = 512;  // in pixels; a gesture is at most 491 at 4K
    static constexpr std::uintmax_t most_file_bytes = 256UL * 1024;
    static constexpr int most_cpu_seconds = 2;
    static constexpr int most_seconds = 20;  // by the clock, for a busy machine or a stuck disk
    static constexpr int most_megabytes = 256;

    // A square of white and greys, for the game to tint: four bytes a pixel, with premultiplied alpha last.
    std::vector<std::uint8_t> pixels;
};

// The exit status of the program in tools/svg.
enum class DrawStatus : std::uint8_t { Drawn, Unreadable, NotSvg, Blank, TooComplex };

// Waits for the result, so the game calls it on another thread, and can end the wait with `stop`. Throws
// FailureError with the file's name and the cause.
Drawing draw_player_art(const std::filesystem::path& file, const std::stop_token& stop = {});

}  // namespace sg
