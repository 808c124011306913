#include "platform/fonts/fonts.hpp"

#include <algorithm>

#include "platform/render/pixels.hpp"

namespace sg {
namespace {

constexpr float capital_height = 0.66F;
constexpr std::size_t most_cached_lines = 2048;
// From this size on, half a pixel of spacing cannot be seen.
constexpr int whole_pixel_size = 40;

}  // namespace

void Fonts::use_traditional_forms(bool traditional) {
    fonts_.use_traditional_forms(traditional);
    lines_.clear();
}

int Fonts::width(std::string_view line, Weight weight, int pixels) {
    return rounded(shaped(line, weight).width * real(pixels));
}

Picture Fonts::render(std::string_view line, Weight weight, int pixels) {
    const ShapedLine& letters = shaped(line, weight);
    for (const char32_t letter : letters.missing)
        if (missing_scripts_.insert(script_of(letter)).second) missing_ += letter;
    return render_glyphs(letters, pixels, false);
}

bool Fonts::has_emoji(std::string_view line, Weight weight) {
    return std::ranges::any_of(shaped(line, weight).glyphs,
                               [](const PlacedGlyph& glyph) { return glyph.font->file.in_colour; });
}

Picture Fonts::render_emoji(std::string_view line, Weight weight, int pixels) {
    return render_glyphs(shaped(line, weight), pixels, true);
}

Picture Fonts::render_in_white(std::string_view line, Weight weight, int pixels) {
    Picture picture = render(line, weight, pixels);
    picture.surface = white_through(picture.surface);
    paste(render_emoji(line, weight, pixels).surface, picture.surface, {});
    return picture;
}

bool Fonts::has_glyph(char32_t letter) const {
    const std::u32string_view cluster(&letter, 1);
    return fonts_.chinese().covers(cluster) ||
           (fonts_.latin(Weight::Text).covers(cluster) && fonts_.latin(Weight::Display).covers(cluster));
}

const ShapedLine& Fonts::shaped(std::string_view line, Weight weight) {
    auto& lines = lines_[weight];
    if (const auto known = lines.find(line); known != lines.end()) return known->second;
    if (lines.size() == most_cached_lines) lines.clear();
    return lines.emplace(line, shape(fonts_, line, weight)).first->second;
}

Picture Fonts::render_glyphs(const ShapedLine& line, int pixels, bool in_colour) {
    const float size = real(pixels);
    const int baseline = rounded(size * capital_height / 2);
    const float phases = pixels < whole_pixel_size ? GlyphCache::phases : 1;
    std::vector<std::pair<SharedPicture, SDL_Rect>> placed;
    SDL_Rect ink{};
    for (const PlacedGlyph& each : line.glyphs) {
        const float x = std::round(each.at.x * size * phases) / phases;
        const int phase = rounded((x - std::floor(x)) * GlyphCache::phases);
        const SharedPicture glyph = glyphs_.get(*each.font, each.index, pixels, phase);
        if (!glyph) continue;
        const SDL_Rect area{rounded(std::floor(x)) + glyph->corner.x,
                            baseline + rounded(each.at.y * size) + glyph->corner.y, glyph->surface->w,
                            glyph->surface->h};
        const SDL_Rect before = ink;
        SDL_UnionRect(&before, &area, &ink);
        if (is_mask(glyph->surface) != in_colour) placed.emplace_back(glyph, area);
    }
    // A margin of one pixel keeps the edges soft when the line is stretched.
    ink = {ink.x - 1, ink.y - 1, ink.w + 2, ink.h + 2};
    Surface surface = in_colour ? blank_surface(ink.w, ink.h) : blank_mask(ink.w, ink.h);
    for (const auto& [glyph, area] : placed) paste(glyph->surface, surface, {area.x - ink.x, area.y - ink.y});
    return {std::move(surface), {rounded(line.width * size), 0}, {ink.x, ink.y}};
}

}  // namespace sg
