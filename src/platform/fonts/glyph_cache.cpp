#include "platform/fonts/glyph_cache.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <cstring>

#include "platform/render/pixels.hpp"

namespace sg {
namespace {

constexpr std::size_t most_glyph_bytes = 6UL << 20U;
// About what a surface and its palette take, besides the pixels.
constexpr std::size_t bytes_per_glyph = 1400;

SharedPicture rasterise_glyph(FT_Face face, unsigned index, float size, int phase) {
    // A font of colour emoji holds pictures of fixed sizes, which must be scaled.
    const bool scalable = FT_IS_SCALABLE(face);
    if (scalable)
        FT_Set_Char_Size(face, 0, rounded(size * 64), 72, 72);
    else
        FT_Select_Size(face, face->num_fixed_sizes - 1);
    FT_Vector shift{phase * 64 / GlyphCache::phases, 0};
    FT_Set_Transform(face, nullptr, &shift);
    // Without hinting, a line keeps its proportions at every resolution.
    const FT_Int32 flags =
        FT_LOAD_RENDER | FT_LOAD_NO_HINTING | (FT_HAS_COLOR(face) ? FT_LOAD_COLOR : FT_LOAD_NO_BITMAP);
    if (FT_Load_Glyph(face, index, flags) != 0) return nullptr;

    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const bool in_colour = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    const SDL_Point extent{static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    if (extent.x == 0 || extent.y == 0 || (!in_colour && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY))
        return nullptr;
    Surface surface = in_colour ? blank_surface(extent.x, extent.y) : blank_mask(extent.x, extent.y);
    for (int y = 0; y < extent.y; ++y)
        std::memcpy(mask_row(surface, y), bitmap.buffer + std::ptrdiff_t{y} * bitmap.pitch,
                    std::size_t{bitmap.width} * surface->format->BytesPerPixel);

    const float scale = scalable || !in_colour ? 1 : size / real(face->size->metrics.y_ppem);
    const auto scaled = [scale](int length) { return rounded(real(length) * scale); };
    if (scale != 1) surface = resized(surface, std::max(1, scaled(extent.x)), std::max(1, scaled(extent.y)));
    // An emoji is drawn for a font with taller capitals, so it is lifted to their middle.
    const int lift = in_colour ? rounded(size * 0.08F) : 0;
    return std::make_shared<const Picture>(
        Picture{.surface = std::move(surface),
                .corner = {scaled(face->glyph->bitmap_left), -scaled(face->glyph->bitmap_top) - lift}});
}

}  // namespace

void GlyphCache::Close::operator()(FT_Library library) const {
    FT_Done_FreeType(library);
}

void GlyphCache::Close::operator()(FT_Face face) const {
    FT_Done_Face(face);
}

GlyphCache::GlyphCache() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::runtime_error("cannot start the font library");
    library_.reset(library);
}

SharedPicture GlyphCache::get(const Font& font, unsigned index, int pixels, int phase) {
    const std::tuple key{&font, index, pixels, phase};
    if (const auto known = glyphs_.find(key); known != glyphs_.end()) return known->second;
    if (bytes_ > most_glyph_bytes) {
        glyphs_.clear();
        bytes_ = 0;
    }
    FT_Face face = face_of(font);
    const SharedPicture glyph =
        face == nullptr ? nullptr : rasterise_glyph(face, index, real(pixels) * font.scale, phase);
    bytes_ += bytes_per_glyph + (glyph ? glyph->bytes() : 0);
    rasterised_ += 1;
    return glyphs_[key] = glyph;
}

// Returns null if the file has gone since it was listed.
FT_Face GlyphCache::face_of(const Font& font) {
    const auto [entry, is_new] = faces_.try_emplace(&font);
    FT_Face face = nullptr;
    if (is_new && FT_New_Face(library_.get(), font.file.path.c_str(), font.file.index, &face) == 0)
        entry->second.reset(face);
    return entry->second.get();
}

}  // namespace sg
