#include "overlay/gauntlet/gauntlet_panels.hpp"

#include "core/gauntlet/tuning.hpp"
#include "overlay/portrait.hpp"
#include "session/gauntlet/words.hpp"

namespace sg {
namespace {

using MoveKind = gauntlet::Move::Kind;

void put_custom_note(const PanelTools& tools) {
    const bool custom = tools.games.gauntlet.view().custom;
    put_note(tools.canvas, tools.text(custom ? "overlay.run_custom" : "overlay.run_note"),
             custom ? theme::gold : theme::muted);
}

void put_foe_slider(const PanelTools& tools, std::string_view label_id, MoveKind kind, int actual,
                    Range range, int stride) {
    int value = tools.tuner.shown(kind, actual);
    const std::string shown = kind == MoveKind::SetCunning ? tools.percent(value) : std::to_string(value);
    // The slider always reaches the value, or merely opening the tab would change it.
    if (tools.rows.slider({tools.text(label_id), range.low, std::max(range.high, value), stride, shown},
                          value))
        tools.tuner.set(kind, value);
}

void put_enemy(const PanelTools& tools, const std::string& id, const std::string& name) {
    const Rect room = take_room(160);
    const Rect face{room.x + 8, room.y + 2, 148, 148};
    paint_portrait(tools.canvas, id, face);
    paint_words(tools.canvas, name,
                {face.right() + theme::gap, face.y, room.w - face.w - theme::padding, face.h},
                {theme::heading, theme::machine, Align::Left, Weight::Display, true});
}

void put_stat_line(Canvas& canvas, const std::string& name, const std::string& base, const std::string& now,
                   Color color) {
    const Rect line = take_room(overlay_line - 2);
    paint_labelled(canvas, {line.x, line.y, line.w * 0.7F, line.h}, name, {theme::small, theme::muted}, base,
                   theme::muted);
    paint_figure(canvas, now, line, color);
}

void put_derived_stats(const PanelTools& tools, const gauntlet::Words& words,
                       const gauntlet::HeldSkill& held) {
    const gauntlet::Content& content = tools.games.gauntlet.content();
    const gauntlet::Stats base = profile_of(content, {.skill = held.skill, .level = held.level}).stats;
    const gauntlet::Stats derived = profile_of(content, held).stats;
    put_stat_line(tools.canvas, {}, tools.text("overlay.base"), tools.text("overlay.derived"), theme::player);
    for (const gauntlet::Stat stat : gauntlet::all_stats)
        put_stat_line(tools.canvas, words.stat_name(stat), gauntlet::Words::figure(stat, base[stat]),
                      gauntlet::Words::figure(stat, derived[stat]),
                      derived[stat] == base[stat] ? theme::ink : theme::gold);
    take_room(8);
}

void put_adding(const PanelTools& tools, const gauntlet::Words& words, const gauntlet::HeldSkill& held) {
    gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    GauntletTuner& tuner = tools.tuner;
    const Catalogue& text = tools.text;
    tools.rows.stepper(tuner.affix, static_cast<int>(live.content().affixes.size()),
                       [&](int affix) { return words.affix_name(affix); });
    put_note(tools.canvas, words.effects(tuner.affix), theme::ink, 2);
    const auto duration = [&](int rounds) {
        return rounds == gauntlet::Attached::permanent ? text("overlay.permanent")
                                                       : text("overlay.rounds", {{"count", rounds}});
    };
    if (tools.rows.stepper(tuner.rounds, gauntlet::longest_tuned_affix + 1, duration,
                           text(held.full() ? "overlay.full" : "overlay.add")))
        live.play({MoveKind::AddAffix, tuner.affix, tuner.slot, tuner.rounds});
}

void put_removing(const PanelTools& tools, const gauntlet::Words& words, const gauntlet::HeldSkill& held) {
    GauntletTuner& tuner = tools.tuner;
    const int count = static_cast<int>(held.affixes.size());
    if (count == 0) {
        put_note(tools.canvas, tools.text("overlay.no_affixes"), theme::muted);
        return;
    }
    tuner.place = std::min(tuner.place, count - 1);
    const gauntlet::Attached& attached = held.affixes[tuner.place];
    put_figure(tools.canvas, tools.text("overlay.place", {{"number", tuner.place + 1}, {"total", count}}),
               attached.timed() ? tools.text("overlay.rounds", {{"count", attached.rounds}})
                                : tools.text("overlay.permanent"));
    const auto name = [&](int place) { return words.affix_name(held.affixes[place].affix); };
    if (tools.rows.stepper(tuner.place, count, name, tools.text("overlay.remove")))
        tools.games.gauntlet.play({MoveKind::RemoveAffix, tuner.place, tuner.slot});
}

}  // namespace

void put_enemy_tuning(const PanelTools& tools) {
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!live.has_run() || live.view().phase != gauntlet::Phase::Fight) {
        put_absence(tools.canvas, "icons/sword", tools.text("overlay.no_fight"));
        return;
    }
    constexpr int reach = 5;  // times the enemy's own, so that a mouse can still pick small numbers
    const gauntlet::Foe& foe = live.view().fight.foe;
    const gauntlet::Enemy& enemy = live.content().enemies[foe.enemy];
    put_enemy(tools, enemy.id, gauntlet::Words(tools.text, live.content()).enemy_name(foe.enemy));
    put_foe_slider(tools, "overlay.health", MoveKind::SetHealth, foe.health,
                   {1, std::min(reach * enemy.health, gauntlet::Foe::most_health)}, 10);
    put_foe_slider(tools, "overlay.damage", MoveKind::SetDamage, std::ranges::max(foe.damage),
                   {0, std::min(reach * std::ranges::max(enemy.damage), gauntlet::Foe::most_damage)}, 1);
    put_foe_slider(tools, "overlay.cunning", MoveKind::SetCunning, foe.cunning, {0, 100}, 5);
    put_note(tools.canvas, tools.text("overlay.cunning_note"), theme::ink);
    take_room(8);
    put_custom_note(tools);
}

void put_affix_tuning(const PanelTools& tools) {
    const gauntlet::LiveGauntlet& live = tools.games.gauntlet;
    if (!live.in_progress()) {
        put_absence(tools.canvas, "icons/gauntlet", tools.text("overlay.no_run"));
        return;
    }
    const gauntlet::Words words(tools.text, live.content());
    const std::vector<gauntlet::HeldSkill>& skills = live.view().hero.skills;
    tools.rows.stepper(tools.tuner.slot, static_cast<int>(skills.size()),
                       [&](int slot) { return words.skill_name(skills[slot].skill); });
    const gauntlet::HeldSkill& held = skills[tools.tuner.slot];
    put_derived_stats(tools, words, held);
    put_adding(tools, words, held);
    put_removing(tools, words, held);
    put_custom_note(tools);
}

}  // namespace sg
