// draw-svg full|lenient FILE: writes the pixels of a Drawing to standard output, and exits with a DrawStatus.
// Only draw_player_art runs it.
#include <algorithm>
#include <cstdio>
#include <fstream>

#include "svg/process.hpp"
#include "svg/whiten.hpp"

namespace sg {
namespace {

DrawStatus draw(std::string_view renderer, const char* path) {
    prepare_to_draw();
    std::ifstream file(path, std::ios::binary);
    if (!file) return DrawStatus::Unreadable;
    std::string svg(Drawing::most_file_bytes, '\0');
    file.read(svg.data(), std::ssize(svg));
    svg.resize(file.gcount());

    std::vector<SvgPixel> square(std::size_t{Drawing::side} * Drawing::side);
    const DrawStatus status = renderer == "full" ? draw_in_full(svg, square) : draw_leniently(svg, square);
    if (status != DrawStatus::Drawn) return status;
    if (std::ranges::all_of(square, [](SvgPixel pixel) { return pixel.a == 0; })) return DrawStatus::Blank;
    whiten(square);
    std::fwrite(square.data(), sizeof(SvgPixel), square.size(), stdout);
    return DrawStatus::Drawn;
}

}  // namespace
}  // namespace sg

int main(int argc, char** argv) {
    return static_cast<int>(argc == 3 ? sg::draw(argv[1], argv[2]) : sg::DrawStatus::Unreadable);
}
