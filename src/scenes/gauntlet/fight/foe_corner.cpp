#include "scenes/gauntlet/fight/foe_corner.hpp"

namespace sg::gauntlet {

FoeCorner::FoeCorner(const RunContext& run, Scene& scene)
    : Actor(scene),
      run_(run),
      health_(run.view.fight.foe.health),
      habit_known_(run.progress.knows_habit_in_fight(run.content.enemies[run.view.fight.foe.enemy])) {}

void FoeCorner::react(const RoundReport& report) {
    mood_ = std::array{Mood::Rattled, Mood::Smug, Mood::Thinking}[index_of(report.blow.outcome)];
    tweens().move("jolt", jolt_, {.from = 1, .to = 0, .seconds = 0.45F, .curve = ease::linear});
    tweens().move("tells_shown", tells_shown_, {.seconds = 0.35F, .curve = ease::overshoot});
    if (run_.view.fight.foe.health == 0) {
        mood_ = Mood::Rattled;
        tweens().move("fallen", fallen_, {.seconds = 1.1F, .curve = ease::in});
    }
    if (!report.habit_learned || std::exchange(habit_known_, true)) return;
    run_.context.audio.play(Sound::HabitFound);
    tweens().move("discovery", discovery_, {.from = 1, .to = 0, .seconds = 2.5F, .curve = ease::in});
}

Transform FoeCorner::face_motion() const {
    const float wobble = 10 * jolt_ * std::sin(jolt_ * 22);
    const Vec2 shaken = mood_ == Mood::Rattled ? Vec2{wobble, 0} : Vec2{0, wobble};
    return {.offset = shaken + Vec2{0, 70 * fallen_}, .opacity = 1 - fallen_};
}

void FoeCorner::draw(Canvas& canvas) const {
    const Foe& foe = run_.view.fight.foe;
    const Catalogue& text = run_.context.text;
    const std::string name = run_.words.enemy_name(foe.enemy);
    canvas.text(foe.rank == Stop::Elite ? text("fight.elite", {{"name", name}}) : name, {1252, 32},
                heavy(theme::large, theme::machine, Align::Right));
    if (foe.armour > 0)
        draw_with_icon(canvas, "shield", text("fight.armour", {{"number", foe.armour}}), {876, 33},
                       caption(theme::ink));
    health_.draw(canvas, {876, 54, 380, 34}, foe.max_health, theme::machine);
    if (run_.content.enemies[foe.enemy].wounded_habit) draw_icon(canvas, "up", {1066, 94}, 18, theme::harm);
    {
        const Layer layer(canvas, face_motion());
        draw_enemy(canvas, run_.content.enemies[foe.enemy], mood_, face);
    }
    if (run_.view.phase == Phase::Fight) draw_tells(canvas);
    draw_habit(canvas);
}

void FoeCorner::draw_tells(Canvas& canvas) const {
    const Fight& fight = run_.view.fight;
    Rect row{976, 300, 280, 40};
    const auto draw_tell = [&](const std::optional<Throw>& thrown, std::string_view id, Color tint) {
        if (!thrown) return;
        const Layer layer(canvas, {.opacity = std::min(1.0F, tells_shown_),
                                   .scale = 0.7F + 0.3F * tells_shown_,
                                   .pivot = row.centre()});
        canvas.panel(row, lit_panel(tint));
        draw_gesture(canvas, *thrown, {row.x + 28, row.centre().y}, 32, tint);
        canvas.text(run_.context.text(id, {{"throw", run_.context.text.in("cue.throw", id_of(*thrown))}}),
                    {row.x + 54, row.centre().y}, heavy(theme::small));
        row = row.moved({0, 44});
    };
    draw_tell(fight.sign, "fight.sign", theme::gold);
    draw_tell(fight.prophecy, "fight.prophecy", theme::gold);
    draw_tell(fight.ruled_out, "fight.ruled_out", theme::player);
    if (!fight.sign && !fight.prophecy && !fight.ruled_out)
        draw_with_icon(canvas, "lock", run_.context.text("duel.locked"), row.centre(),
                       caption(theme::muted, Align::Centre));
}

void FoeCorner::draw_habit(Canvas& canvas) const {
    constexpr Rect card{976, 388, 280, 124};
    const Catalogue& text = run_.context.text;
    canvas.panel(card, {.border = habit_known_ ? theme::gold : theme::edge});
    {
        const Layer layer(canvas, {.opacity = discovery_});
        canvas.panel(card, lit_panel(theme::gold));
    }
    draw_with_icon(canvas, "book", text(discovery_ > 0 ? "fight.habit_found" : "fight.habit"),
                   {card.centre().x, card.y + 20},
                   heavy(theme::small, habit_known_ ? theme::gold : theme::muted, Align::Centre));
    if (habit_known_) {
        draw_paragraph(canvas, run_.words.habit(run_.view.fight.foe.enemy),
                       {card.x + 8, card.y + 32, card.w - 16, card.h - 38},
                       caption(theme::ink, Align::Centre));
        return;
    }
    const int needed = run_.content.balance.wins_to_learn;
    const int reads = reads_in_a_row(run_.view.fight.rounds);
    draw_paragraph(canvas, text("fight.habit_unknown", {{"count", needed}}),
                   {card.x + 8, card.y + 34, card.w - 16, 58}, caption(theme::muted, Align::Centre));
    for (int read = 0; read < needed; ++read)
        draw_icon(canvas, "eye",
                  {card.centre().x + 30 * (real(read) - real(needed - 1) / 2), card.bottom() - 18}, 24,
                  read < reads ? theme::gold : theme::edge);
}

}  // namespace sg::gauntlet
