#include "scenes/vault/law_look.hpp"

#include "scenes/widgets/labels.hpp"

namespace sg {

std::vector<LawPart> parts_of(const Law& law) {
    std::vector<LawPart> parts;
    if (law.classic()) parts.push_back({"classic", "vault", theme::player});
    if (law.lies > 0) parts.push_back({"liar", "mask", theme::machine});
    if (law.trips > 0) parts.push_back({"alarm", "bell", theme::harm});
    if (law.echo) parts.push_back({"echo", "echo", theme::cold});
    if (law.toll) parts.push_back({"toll", "coin", theme::gold});
    if (law.flight > 0) parts.push_back({"runner", "runner", theme::health});
    return parts;
}

std::string law_name(const Catalogue& text, const Law& law) {
    std::string name;
    for (const LawPart& part : parts_of(law))
        name += (name.empty() ? "" : " + ") + text.in("law.name", part.id);
    return name;
}

std::string_view art_id_of(const Law& law) {
    const std::vector<LawPart> parts = parts_of(law);
    return parts.size() == 1 ? parts.front().id : "combined";
}

std::string cost_text(const Catalogue& text, const Law& law, int cost) {
    return text(law.toll ? "law.coins" : "law.tries", {{"count", cost}});
}

void draw_law_lines(Canvas& canvas, const Catalogue& text, const Law& law, Range range, Rect area) {
    const std::vector<LawPart> parts = parts_of(law);
    const bool alone = parts.size() == 1;
    Rect row{area.x, area.y, area.w, area.h / real(parts.size())};
    for (const LawPart& part : parts) {
        const std::vector<Value> values{{"count", part.id == "alarm" ? law.trips : law.step(range)}};
        const float icon = alone ? 48 : 26;
        draw_icon(canvas, part.icon, {row.x + icon / 2, row.centre().y}, icon, part.color);
        draw_paragraph(canvas, text.in(alone ? "law.rule" : "law.brief", part.id, values),
                       {row.x + icon + 14, row.y, row.w - icon - 14, row.h},
                       alone ? plain() : caption(theme::ink));
        row.y += row.h;
    }
}

}  // namespace sg
