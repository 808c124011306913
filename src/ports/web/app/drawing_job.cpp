#include "app/drawing_job.hpp"

#include <algorithm>

#include "ports/web/page.hpp"
#include "store/files/file_error.hpp"
#include "store/rules/svg_process.hpp"
#include "svg/whiten.hpp"

namespace sg {
namespace {

// `rgba` is what page/drawing.js has read from a canvas, with straight alpha.
Drawing drawing_from(const emscripten::val& rgba, const std::filesystem::path& file) {
    if (rgba.isNull()) refuse_file(file, 0, fault_of(DrawStatus::NotSvg));
    std::vector<SvgPixel> square(std::size_t{Drawing::side} * Drawing::side);
    copy_bytes(rgba, square.data());
    for (SvgPixel& pixel : square) {
        const auto shaded = [&](std::uint8_t level) {
            return static_cast<std::uint8_t>(level * pixel.a / 255);
        };
        pixel = {shaded(pixel.r), shaded(pixel.g), shaded(pixel.b), pixel.a};  // swaps red and blue
    }
    if (std::ranges::all_of(square, [](SvgPixel pixel) { return pixel.a == 0; }))
        refuse_file(file, 0, fault_of(DrawStatus::Blank));
    whiten(square);
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(square.data());
    return {{bytes, bytes + square.size() * sizeof(SvgPixel)}};
}

}  // namespace

DrawingJob start_drawing(const std::filesystem::path& file) {
    std::error_code missing;
    if (std::filesystem::file_size(file, missing) > Drawing::most_file_bytes)
        refuse_file(file, 0, fault_of(DrawStatus::Unreadable));
    return [file, job = page_host().call<emscripten::val>("draw", file.string(), Drawing::side)] {
        return job["done"].as<bool>() ? std::optional(drawing_from(job["pixels"], file)) : std::nullopt;
    };
}

}  // namespace sg
