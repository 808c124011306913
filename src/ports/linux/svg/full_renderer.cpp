#include <librsvg/rsvg.h>

#include <algorithm>

#include "svg/renderers.hpp"

namespace sg {
namespace {

// For a drawing that states no size.
bool render_by_its_ink(RsvgHandle* drawing, cairo_t* pen) {
    RsvgRectangle ink{};
    if (!rsvg_handle_get_geometry_for_element(drawing, nullptr, &ink, nullptr, nullptr)) return false;
    if (ink.width <= 0 || ink.height <= 0) return true;
    const double scale = Drawing::side / std::max(ink.width, ink.height);
    const RsvgRectangle centred{(Drawing::side - ink.width * scale) / 2,
                                (Drawing::side - ink.height * scale) / 2, ink.width * scale,
                                ink.height * scale};
    return rsvg_handle_render_element(drawing, pen, nullptr, &centred, nullptr);
}

}  // namespace

// The program ends after one drawing, so nothing here is freed.
DrawStatus draw_in_full(std::string_view svg, std::span<SvgPixel> square) {
    // With no base address, librsvg refuses every link to another file or host. Only data: links load.
    RsvgHandle* drawing =
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), nullptr);
    if (drawing == nullptr) return DrawStatus::NotSvg;
    rsvg_handle_set_dpi(drawing, 96);
    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(square.data()), CAIRO_FORMAT_ARGB32, Drawing::side, Drawing::side,
        4 * Drawing::side);
    cairo_t* pen = cairo_create(surface);
    const RsvgRectangle view{0, 0, Drawing::side, Drawing::side};

    gboolean has_view_box = FALSE;
    rsvg_handle_get_intrinsic_dimensions(drawing, nullptr, nullptr, nullptr, nullptr, &has_view_box, nullptr);
    const bool has_page = has_view_box || rsvg_handle_get_intrinsic_size_in_pixels(drawing, nullptr, nullptr);
    const bool drawn = has_page ? rsvg_handle_render_document(drawing, pen, &view, nullptr)
                                : render_by_its_ink(drawing, pen);
    cairo_surface_flush(surface);
    return drawn ? DrawStatus::Drawn : DrawStatus::TooComplex;
}

}  // namespace sg
