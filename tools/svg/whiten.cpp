#include "svg/whiten.hpp"

#include <algorithm>

namespace sg {
namespace {

// The mean brightness of some pixels, weighted by their alpha.
struct Brightness {
    std::int64_t light = 0;
    std::int64_t alpha = 0;

    void add(SvgPixel pixel) {
        light += pixel.g;
        alpha += pixel.a;
    }
    bool is_dark() const { return 10 * light < 3 * alpha; }
};

void set_grey(SvgPixel& pixel, int level) {
    pixel.b = pixel.g = pixel.r = static_cast<std::uint8_t>(std::min<int>(level, pixel.a));
}

// Finds the pixels that are joined to `first`, marks them as seen, and inverts them if they are dark.
void lighten_shape(std::span<SvgPixel> square, int first, std::vector<bool>& seen) {
    std::vector<int> shape{first};
    seen[first] = true;
    Brightness whole;
    Brightness edge;
    for (std::size_t next = 0; next < shape.size(); ++next) {
        const int at = shape[next];
        whole.add(square[at]);
        for (const auto& [across, down] : {std::pair{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            const int x = at % Drawing::side + across;
            const int y = at / Drawing::side + down;
            const int beside = y * Drawing::side + x;
            if (x < 0 || y < 0 || x == Drawing::side || y == Drawing::side || square[beside].a == 0) {
                edge.add(square[at]);
            } else if (!seen[beside]) {
                seen[beside] = true;
                shape.push_back(beside);
            }
        }
    }
    if (!whole.is_dark() || !edge.is_dark()) return;
    for (const int at : shape) set_grey(square[at], square[at].a - square[at].g);
}

}  // namespace

void whiten(std::span<SvgPixel> square) {
    // Halfway between luma and the strongest channel: hues stay distinct, and pure blue does not count as
    // dark.
    for (SvgPixel& pixel : square)
        set_grey(pixel,
                 ((pixel.b + 6 * pixel.g + 3 * pixel.r) / 10 + std::max({pixel.b, pixel.g, pixel.r})) / 2);

    std::vector<bool> seen(square.size());
    for (int at = 0; at < std::ssize(square); ++at)
        if (square[at].a != 0 && !seen[at]) lighten_shape(square, at, seen);

    // Faint pixels are left out, because their colour is mostly rounding.
    int brightest = 0;
    for (const SvgPixel pixel : square)
        if (pixel.a >= 64) brightest = std::max(brightest, 255 * pixel.g / pixel.a);
    if (brightest == 0) return;
    for (SvgPixel& pixel : square) set_grey(pixel, 255 * pixel.g / brightest);
}

}  // namespace sg
