// The screen that describes the hero's skills: their stats, and what each affix does.
#pragma once

#include "scenes/gauntlet/run_screen.hpp"
#include "scenes/gauntlet/skill_rows.hpp"
#include "scenes/widgets/cycle.hpp"
#include "session/gauntlet/live_gauntlet.hpp"

namespace sg::gauntlet {

class BuildScene final : public Screen {
public:
    BuildScene(const Context& ctx, const LiveGauntlet& live) : Screen(ctx), run_(ctx, live, live.view()) {}

    std::string_view name() const override { return "build"; }
    std::vector<Hint> hints() const override {
        return {{Action::Down, "hint.skill"}, {Action::Back, "hint.back"}};
    }

    void handle(const Input& input) override {
        const int count = static_cast<int>(run_.view.hero.skills.size());
        const int stepped = (focus_ + input.along(Action::Up, Action::Down) + count) % count;
        const auto row_of = [](int slot) { return skill_row(first_row, slot); };
        context.focus_on(focus_, pointed_item(input.pointer, count, row_of).value_or(stepped));
        if (input.action == Action::Back || input.action == Action::NextTab || input.action == Action::Pause)
            context.go_back();
    }

    void draw(Canvas& canvas) const override {
        const HeldSkill& held = run_.view.hero.skills[focus_];
        draw_heading(canvas, context.text("build.heading"));
        draw_skill_rows(canvas, run_, first_row, focus_);
        canvas.panel(sheet, {});
        draw_stats(canvas, held);
        draw_affixes(canvas, held);
    }

private:
    static constexpr Rect first_row{theme::margin, 108, 352, 86};
    static constexpr Rect sheet{416, 20, 816, 640};

    void draw_stats(Canvas& canvas, const HeldSkill& held) const {
        const Stats stats = profile_of(run_.content, held).stats;
        Rect tile{sheet.x + 16, sheet.y + 14, 190, 72};
        for (const Stat stat : all_stats) {
            canvas.panel(tile, solid_panel(theme::ground, 10));
            canvas.text(run_.words.stat_name(stat), tile.centre() - Vec2{0, 19},
                        caption(theme::muted, Align::Centre));
            canvas.text(Words::figure(stat, stats[stat]), tile.centre() + Vec2{0, 14},
                        heavy(theme::large, theme::ink, Align::Centre));
            tile = tile.moved({198, 0});
        }
        canvas.text(run_.words.about_skill(held.skill), {sheet.centre().x, sheet.y + 110},
                    caption(theme::player, Align::Centre));
    }

    void draw_affixes(Canvas& canvas, const HeldSkill& held) const {
        Rect row{sheet.x + 16, sheet.y + 132, sheet.w - 32, 55};
        if (held.affixes.empty())
            canvas.text(context.text("build.bare"), sheet.centre(), plain(theme::muted, Align::Centre));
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

    RunContext run_;
    int focus_ = 0;
};

}  // namespace sg::gauntlet
