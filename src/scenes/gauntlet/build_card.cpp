#include "scenes/gauntlet/build_card.hpp"

#include "scenes/gauntlet/art.hpp"
#include "scenes/widgets/labels.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {
namespace {

void draw_final_skill(Canvas& canvas, const Words& words, const Content& content,
                      const FinalBuild::Entry& entry, Rect row) {
    const std::optional<int> skill = index_named(content.skills, entry.skill);
    if (!skill) return;
    HeldSkill held{*skill, entry.level};
    for (const std::string& id : entry.affixes)
        if (const std::optional<int> affix = index_named(content.affixes, id))
            held.affixes.push_back({*affix});
    const float y = row.centre().y;
    canvas.fill({row.x, row.y, row.w, 1}, theme::raised);
    draw_skill(canvas, content, *skill, {row.x + 16, y}, 32, held.is_special() ? theme::gold : theme::player);
    const std::string level = entry.level > 1 ? " +" + std::to_string(entry.level - 1) : "";
    draw_fitted(canvas, words.skill_name(*skill) + level, {row.x + 42, y}, 140, caption(theme::ink));
    draw_chips(canvas, content, held, {row.x + 188, y}, row.w - 188);
}

}  // namespace

void draw_build_card(Canvas& canvas, const Catalogue& text, const Content& content, const FinalBuild& build,
                     Rect card) {
    const Words words(text, content);
    const Rect inside{card.x + 20, card.y + 12, card.w - 40, card.h - 24};
    canvas.panel(card, {});
    if (build.skills.empty()) {
        draw_paragraph(canvas, text("past_runs.no_build"), inside, caption(theme::muted, Align::Centre));
        return;
    }
    if (const std::optional<int> glove = index_named(content.gloves, build.glove)) {
        draw_glove(canvas, content.gloves[*glove], {inside.x + 26, inside.y + 26}, 52);
        draw_fitted(canvas, words.glove_name(*glove), {inside.x + 66, inside.y + 26}, inside.w - 66,
                    heavy(theme::large, theme::player));
    }
    const int across = std::ssize(build.relics) > 7 ? Hero::most_relics / 2 : 7;
    const float pitch = std::min(58.0F, inside.w / real(across));
    int placed = 0;
    for (const std::string& id : build.relics) {
        const std::optional<int> relic = index_named(content.relics, id);
        if (!relic) continue;
        const int row = placed / across;
        draw_relic(
            canvas, content.relics[*relic],
            {inside.x + pitch * (real(placed % across) + 0.5F), inside.y + 58 + pitch * (real(row) + 0.5F)},
            pitch - 4);
        placed += 1;
    }
    const int relic_rows = (placed + across - 1) / across;
    const float top = inside.y + 64 + pitch * real(relic_rows);
    Rect row{inside.x, top, inside.w, std::min(56.0F, (inside.bottom() - top) / real(build.skills.size()))};
    for (const FinalBuild::Entry& entry : build.skills) {
        draw_final_skill(canvas, words, content, entry, row);
        row.y += row.h;
    }
}

std::string ending_of(const Catalogue& text, const Content& content, const RunResult& result) {
    if (result.won) return text("summary.cleared");
    std::string place =
        text("gauntlet.place", {{"act", result.act + 1}, {"floor", std::max(1, result.floor)}});
    if (const std::optional<int> killer = index_named(content.enemies, result.killer))
        return text("summary.fell", {{"enemy", Words(text, content).enemy_name(*killer)}, {"place", place}});
    // 0.1.0 kept no build, and did not tell a death from giving up.
    if (result.build.skills.empty() || !result.killer.empty()) return place;
    return text("summary.gave_up", {{"place", place}});
}

}  // namespace sg::gauntlet
