#include "svg/renderers.hpp"

namespace sg {

// librsvg would bring Rust, GLib, Cairo and Pango into the Windows build.
DrawStatus draw_in_full(std::string_view svg, std::span<SvgPixel> square) {
    return draw_leniently(svg, square);
}

}  // namespace sg
