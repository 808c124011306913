#include "scenes/gauntlet/fight/foe_corner.hpp"

#include "scenes/gauntlet/fight/fight_layout.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg::gauntlet {
namespace {

PanelStyle pill_panel(Color tint) {
    return {theme::ground, blend(theme::ground, tint, 0.5F), 18};
}

void draw_figure_pill(Canvas& canvas, Rect area, std::string_view icon, const std::string& figure,
                      Color tint) {
    canvas.panel(area, pill_panel(tint));
    draw_with_icon(canvas, icon, figure, area.centre(), cramped(heavy(theme::small, tint, Align::Centre)));
}

void draw_mark(Canvas& canvas, const Form& form) {
    const Rect badge = fight_area::mark(form);
    canvas.fill(fight_area::notch(form), theme::gold);
    canvas.panel(badge, {theme::ground, theme::gold, 10});
    draw_icon(canvas, icon_for(form), badge.centre(), 18, theme::gold);
}

}  // namespace

FoeCorner::FoeCorner(const RunContext& run, Scene& scene)
    : Actor(scene), run_(run), entities_(scene.entities()), health_(run.view.fight.foe.health) {
    if (run.view.last_turn || run.view.fight.foe.rank != Stop::Boss) return;
    run.context.audio.play(Sound::BossEnters);
    tweens().move("entered", entered_, {.seconds = 2.8F, .curve = ease::linear});
}

Rect FoeCorner::bounds(const Look& look) const {
    return face_motion().place(fight_area::face, look);
}

void FoeCorner::step() {
    seconds_ += step_seconds;
    if (!awaiting_) health_.step(run_.view.fight.foe.health);
}

void FoeCorner::react(const TurnReport& report) {
    awaiting_ = false;
    mood_ = std::array{Mood::Rattled, Mood::Smug, Mood::Thinking}[index_of(report.blow.outcome)];
    tweens().move("jolt", jolt_, {.from = 1, .to = 0, .seconds = 0.45F, .curve = ease::linear});
    if (report.ends_habit()) mood_ = Mood::Smug;
    if (report.blow.fills)
        tweens().move("alarm", alarm_, {.from = 1, .to = 0, .seconds = 1.3F, .curve = ease::in});
    if (report.blow.knockout) fall();
}

void FoeCorner::fall() {
    mood_ = Mood::Rattled;
    const bool boss = run_.view.fight.foe.rank == Stop::Boss;
    run_.context.audio.play(boss ? Sound::BossDown : Sound::EnemyDown);
    const float throes = boss ? 1.5F : 0;
    const int blasts = boss ? 8 : 1;
    for (int blast = 0; blast < blasts; ++blast)
        tweens().after("blast", throes * real(blast) / real(blasts), [this, blast] {
            tweens().move("jolt", jolt_, {.from = 1, .to = 0, .seconds = 0.3F, .curve = ease::linear});
            burst_sparks(entities_, run_.context.cosmetic,
                         fight_area::face.centre() + direction(2.4F * real(blast)) * 50,
                         blast % 2 == 0 ? theme::gold : theme::machine, 16);
        });
    tweens().after("fall", throes, [this, boss] {
        if (boss) fire_confetti(entities_, run_.context.cosmetic);
        tweens().move("fallen", fallen_, {.seconds = 1.0F, .curve = ease::in});
    });
}

Transform FoeCorner::face_motion() const {
    const float wobble = 10 * jolt_ * std::sin(jolt_ * 22);
    const Vec2 shaken = mood_ == Mood::Rattled ? Vec2{wobble, 0} : Vec2{0, wobble};
    return {.offset = shaken + Vec2{0, 70 * fallen_},
            .opacity = 1 - fallen_,
            .scale = 1 + 0.15F * alarm_,
            .pivot = fight_area::face.centre()};
}

void FoeCorner::draw(Canvas& canvas, std::optional<Throw> aimed, const Jump& jump) const {
    const Fight& fight = run_.view.fight;
    const Foe& foe = fight.foe;
    const std::string name = run_.words.enemy_name(foe.enemy);
    canvas.text(foe.rank == Stop::Elite ? run_.context.text("fight.elite", {{"name", name}}) : name,
                {1252, 32}, heavy(theme::large, theme::machine, Align::Right));
    health_.draw(canvas, fight_area::foe_health, foe.max_health, theme::machine);
    {
        const Layer layer(canvas, face_motion());
        if (fight.exposed) canvas.glow(fight_area::face.grown(30), theme::gold.faded(0.45F));
        const bool reeling = fight.exposed && mood_ == Mood::Locked;
        draw_enemy(canvas, run_.content.enemies[foe.enemy], reeling ? Mood::Rattled : mood_,
                   fight_area::face);
    }
    for (const Form& form : std::span(run_.content.enemies[foe.enemy].forms).subspan(foe.form + 1))
        draw_mark(canvas, form);
    draw_figures(canvas, jump);
    if (fight.parts == Parts::All) draw_suspicion(canvas, aimed);
    if (enemy_rules(run_).empty()) return;
    const Rect rule = fight_area::rule;
    const Layer layer(canvas, jump.of({Origin::Kind::Enemy, foe.enemy}, rule));
    canvas.panel(rule, {theme::ground, theme::machine, 15});
    draw_icon(canvas, "crown", {rule.x + 22, rule.centre().y}, 22, theme::machine);
    draw_fitted(canvas, run_.words.effects(enemy_rules(run_)), rule.centre() + Vec2{14, 0}, rule.w - 56,
                caption(theme::ink, Align::Centre));
}

void FoeCorner::draw_figures(Canvas& canvas, const Jump& jump) const {
    const Fight& fight = run_.view.fight;
    if (fight.foe.armour > 0) {
        const Layer layer(canvas, jump.of({Origin::Kind::Armour}, fight_area::armour));
        draw_figure_pill(canvas, fight_area::armour, "shield", std::to_string(fight.foe.armour), theme::ink);
    }
    if (fight.parts == Parts::All || fight.fury > 0) {
        const Color tint = fight.fury > 0 ? theme::harm : theme::muted;
        canvas.panel(fight_area::fury, pill_panel(tint));
        canvas.text(run_.context.text("fight.fury", {{"number", fight.fury}}), fight_area::fury.centre(),
                    cramped(heavy(theme::small, tint, Align::Centre)));
    }
    if (fight.parts != Parts::All) return;
    const int calm = calm_rounds_left(run_);
    draw_figure_pill(canvas, fight_area::clock, calm > 0 ? "clock" : "up",
                     calm > 0 ? std::to_string(calm) : "+1", calm > 2 ? theme::muted : theme::harm);
}

void FoeCorner::draw_suspicion(Canvas& canvas, std::optional<Throw> aimed) const {
    const Fight& fight = run_.view.fight;
    const Catalogue& text = run_.context.text;
    const Rect area = fight_area::meter;
    const bool full = alarm_ > 0.3F || (awaiting_ && run_.view.last_turn->blow.fills);
    const bool fighting = run_.view.phase == Phase::Fight;
    const bool warns = !full && fighting && (aimed ? forecast_win(run_, *aimed).fills : a_win_fills(run_));
    const int now = full ? fight.foe.meter : fight.suspicion;
    int after = warns ? fight.foe.meter : now;
    if (aimed && !full) after = forecast_win(run_, *aimed).suspicion;

    const Color tint = full || warns ? theme::harm : suspicion_tint;
    canvas.panel(area, {.border = blend(theme::ground, tint, 0.6F)});
    if (full || warns) {
        const Layer layer(
            canvas, {.opacity = canvas.look().reduced_motion ? 1 : 0.7F + 0.3F * std::sin(seconds_ * 5)});
        canvas.panel(area, lit_panel(tint));
    }
    draw_with_icon(canvas, "eye", text("fight.suspicion"), {area.x + 12, area.y + 20},
                   cramped(heavy(theme::small, tint)));
    canvas.text(
        warns ? text("fight.win_fills") : std::to_string(now) + " / " + std::to_string(fight.foe.meter),
        {area.right() - 12, area.y + 20}, cramped(heavy(theme::small, tint, Align::Right)));
    draw_pips(canvas, {area.x + 12, area.y + 37, area.w - 24, 20}, fight.foe.meter, now, after, tint);
}

void FoeCorner::draw_tells(Canvas& canvas) const {
    if (run_.view.phase != Phase::Fight) return;
    const Fight& fight = run_.view.fight;
    const Catalogue& text = run_.context.text;
    for (const Tell tell : {Tell::Sign, Tell::Prophecy, Tell::RuledOut}) {
        const std::optional<Throw> thrown = told(fight, tell);
        if (!thrown) continue;
        const Rect area = fight_area::tell(tell);
        const Color tint = tell == Tell::RuledOut ? theme::player : theme::gold;
        canvas.panel(area, {theme::ground, tint, 17});
        draw_gesture(canvas, *thrown, {area.x + 26, area.centre().y}, 26, tint);
        draw_fitted(
            canvas,
            text("fight.tell." + std::string(id_of(tell)), {{"throw", text.in("cue.throw", id_of(*thrown))}}),
            area.centre() + Vec2{16, 0}, area.w - 60, heavy(theme::small, theme::ink, Align::Centre));
    }
}

void FoeCorner::draw_entrance(Canvas& canvas) const {
    if (!entering()) return;
    const int enemy = run_.view.fight.foe.enemy;
    const float arriving = ease::out(std::min(1.0F, entered_ * 5));
    const float leaving = ease::in_out(std::clamp(entered_ * 7 - 6, 0.0F, 1.0F));
    constexpr Rect portrait = Rect::around({stage.w / 2, 270}, 380);
    canvas.veil(theme::ground.faded(0.94F * (1 - leaving)));
    {
        const Layer layer(canvas, {.offset = (fight_area::face.centre() - portrait.centre()) * leaving +
                                             Vec2{0, 120 * (1 - arriving)},
                                   .opacity = arriving,
                                   .scale = std::lerp(1.0F, fight_area::face.w / portrait.w, leaving),
                                   .pivot = portrait.centre()});
        canvas.glow(portrait.grown(120), theme::machine.faded(0.4F));
        draw_enemy(canvas, run_.content.enemies[enemy], Mood::Smug, portrait);
    }
    const Layer layer(canvas, {.opacity = arriving * (1 - leaving)});
    canvas.text(run_.words.enemy_name(enemy), {stage.w / 2, 510}, neon(theme::banner, theme::machine));
    draw_paragraph(canvas, run_.words.effects(enemy_rules(run_)), {240, 554, 800, 72},
                   plain(theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
