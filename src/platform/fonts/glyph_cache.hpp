// Rasterises glyphs with FreeType, and keeps those of every font and size together.
#pragma once

#include <map>
#include <tuple>

#include "platform/fonts/font_set.hpp"
#include "platform/render/picture.hpp"

// NOLINTBEGIN(readability-identifier-naming): FreeType's own names.
struct FT_LibraryRec_;
struct FT_FaceRec_;
// NOLINTEND(readability-identifier-naming)

namespace sg {

class GlyphCache {
public:
    // A glyph can start at this many places within a pixel, which keeps the spacing of small text even.
    static constexpr int phases = 4;

    GlyphCache();

    // The picture's corner is relative to the pen. Returns null for a blank glyph, such as a space.
    SharedPicture get(const Font& font, unsigned index, int pixels, int phase);
    int rasterised() const { return rasterised_; }

private:
    struct Close {
        void operator()(FT_LibraryRec_* library) const;
        void operator()(FT_FaceRec_* face) const;
    };

    FT_FaceRec_* face_of(const Font& font);

    std::unique_ptr<FT_LibraryRec_, Close> library_;
    std::map<const Font*, std::unique_ptr<FT_FaceRec_, Close>> faces_;
    std::map<std::tuple<const Font*, unsigned, int, int>, SharedPicture> glyphs_;
    std::size_t bytes_ = 0;
    int rasterised_ = 0;
};

}  // namespace sg
