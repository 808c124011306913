#include "probe_canvas.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace sg {
namespace {

bool overlap(Rect one, Rect other) {
    return one.x < other.right() && other.x < one.right() && one.y < other.bottom() && other.y < one.bottom();
}

bool holds(Rect outer, Rect inner) {
    return inner.x >= outer.x && inner.right() <= outer.right() && inner.y >= outer.y &&
           inner.bottom() <= outer.bottom();
}

const ProbeCanvas::Mark* find_mark(const std::vector<ProbeCanvas::Mark>& marks, std::string_view name) {
    const auto found = std::ranges::find(marks, name, &ProbeCanvas::Mark::name);
    return found == marks.end() ? nullptr : &*found;
}

}  // namespace

void ProbeCanvas::sprite(std::string_view art, Rect area, const SpriteStyle& style) {
    if (style.tint.alpha * opacity() > 0)
        sprites_.push_back({std::string(art), placed(area), style.tint, area.h, opacity(), zoom().y});
}

bool ProbeCanvas::has_art(std::string_view art) {
    return std::filesystem::exists(std::string(SG_SOURCE_DIR "/assets/art/").append(art).append(".svg"));
}

void ProbeCanvas::text(std::string_view line, Vec2 at, const TextStyle& style) {
    if (line.empty() || opacity() <= 0) return;
    const float width = text_width(line, style);
    const float size = size_of(style);
    const Rect box{at.x - width * real(static_cast<int>(style.align)) / 2, at.y - size * 0.4F, width,
                   size * 0.8F};
    texts_.push_back({std::string(line), placed(box), style.color, size, opacity(), zoom().y});
}

float ProbeCanvas::text_width(std::string_view line, const TextStyle& style) {
    return real(fonts_.width(line, style.weight, rounded(size_of(style))));
}

const ProbeCanvas::Mark* ProbeCanvas::find_text(std::string_view words) const {
    return find_mark(texts_, words);
}

const ProbeCanvas::Mark* ProbeCanvas::find_art(std::string_view art) const {
    return find_mark(sprites_, art);
}

std::string ProbeCanvas::words() const {
    std::string all;
    for (const Mark& mark : texts_) all += mark.name + " ";
    return all;
}

std::string ProbeCanvas::transcript() const {
    std::ostringstream out;
    for (const std::vector<Mark>* marks : {&texts_, &sprites_})
        for (const Mark& mark : *marks)
            out << mark.name << ' ' << mark.box.x << ' ' << mark.box.y << ' ' << +mark.color.r << ' '
                << mark.opacity << '\n';
    for (const Rect panel : panels_) out << panel.x << ' ' << panel.y << '\n';
    return out.str();
}

std::vector<std::string> ProbeCanvas::faults() {
    std::vector<std::string> found;
    for (const Mark& mark : texts_) check_text(mark, found);
    for (const Mark& mark : sprites_)
        if (!has_art(mark.name)) found.push_back("no art: " + mark.name);
    return found;
}

void ProbeCanvas::clear() {
    texts_.clear();
    sprites_.clear();
    panels_.clear();
    brightest_glow_ = 0;
}

void ProbeCanvas::check_text(const Mark& mark, std::vector<std::string>& found) {
    const auto report = [&](const std::string& fault) { found.push_back(fault + ": " + mark.name); };
    if (!holds(stage, mark.box)) report("off the stage");
    if (mark.size < theme::small) report("too small");
    if (mark.name != "[" && mark.name.find_first_of("[{") != std::string::npos) report("not translated");
    for (const char32_t letter : std::filesystem::path(mark.name).u32string())
        if (!fonts_.has_glyph(letter)) report("a glyph is missing");
    for (const Rect panel : panels_)
        if (overlap(panel, mark.box) && !holds(panel, mark.box)) report("crosses the edge of a panel");
    for (const Mark& other : texts_)
        if (&other > &mark && overlap(other.box, mark.box)) report("overlaps '" + other.name + "'");
}

}  // namespace sg
