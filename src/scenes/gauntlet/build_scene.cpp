#include "scenes/gauntlet/build_scene.hpp"

#include "scenes/gauntlet/skill_rows.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg::gauntlet {
namespace {

constexpr Rect first_build_row{theme::margin, 108, 352, 86};
constexpr Rect build_sheet{416, 20, 816, 640};

}  // namespace

BuildScene::BuildScene(const Context& ctx, const LiveGauntlet& live)
    : Screen(ctx), run_(ctx, live, live.view()) {}

void BuildScene::handle(const Input& input) {
    const int count = static_cast<int>(run_.view.hero.skills.size());
    const int before = focus_;
    focus_ = (focus_ + input.along(Action::Up, Action::Down) + count) % count;
    for (int slot = 0; slot < count; ++slot)
        if (skill_row(first_build_row, slot).contains(input.pointer)) focus_ = slot;
    if (focus_ != before) context.audio.play(Sound::Move);
    if (input.action == Action::Back || input.action == Action::NextTab || input.action == Action::Pause)
        context.go_back();
}

void BuildScene::draw(Canvas& canvas) const {
    const HeldSkill& held = run_.view.hero.skills[focus_];
    draw_heading(canvas, context.text("build.heading"));
    draw_skill_rows(canvas, run_, first_build_row, focus_);
    canvas.panel(build_sheet, {});
    draw_stats(canvas, held);
    draw_affixes(canvas, held);
}

void BuildScene::draw_stats(Canvas& canvas, const HeldSkill& held) const {
    const Stats stats = profile_of(run_.content, held).stats;
    Rect tile{build_sheet.x + 16, build_sheet.y + 14, 190, 72};
    for (const Stat stat : all_stats) {
        canvas.panel(tile, solid_panel(theme::ground, 10));
        canvas.text(run_.words.stat_name(stat), tile.centre() - Vec2{0, 19},
                    caption(theme::muted, Align::Centre));
        canvas.text(Words::figure(stat, stats[stat]), tile.centre() + Vec2{0, 14},
                    heavy(theme::large, theme::ink, Align::Centre));
        tile = tile.moved({198, 0});
    }
    canvas.text(run_.words.about_skill(held.skill), {build_sheet.centre().x, build_sheet.y + 110},
                caption(theme::player, Align::Centre));
}

void BuildScene::draw_affixes(Canvas& canvas, const HeldSkill& held) const {
    Rect row{build_sheet.x + 16, build_sheet.y + 132, build_sheet.w - 32, 55};
    if (held.affixes.empty())
        canvas.text(context.text("build.bare"), build_sheet.centre(), plain(theme::muted, Align::Centre));
    for (const Attached& attached : held.affixes) {
        const float middle = row.centre().y;
        canvas.fill({row.x, row.y, row.w, 1}, theme::raised);
        draw_chip(canvas, run_.content, attached, {row.x, middle});
        canvas.text(run_.words.affix_name(attached.affix), {row.x + 72, middle},
                    heavy(theme::small + 2, tint_of(run_.content.affixes[attached.affix])));
        draw_paragraph(canvas, run_.words.describe(attached), {row.x + 224, row.y, row.w - 224, row.h},
                       caption(theme::ink));
        row = row.moved({0, row.h});
    }
}

}  // namespace sg::gauntlet
