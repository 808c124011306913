#include "scenes/gauntlet/fight/fight_scene.hpp"

#include "scenes/gauntlet/fight/commentary.hpp"
#include "scenes/gauntlet/fight/fight_effects.hpp"
#include "scenes/gauntlet/fight/fight_history.hpp"

namespace sg::gauntlet {
namespace {

constexpr float fight_middle = 632;
constexpr float last_blow_seconds = 1.7F;

}  // namespace

FightScene::FightScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game),
      show_(ctx, *this, {{fight_middle, 262}, 0.6F}, {.pump = [this] { on_pump(); }, .finish = [] {}}),
      foe_(run, *this),
      rack_(run),
      cards_(run),
      verdict_(*this,
               {{fight_middle, 106}, theme::heading, 16, 40, 684, caption(theme::ink, Align::Centre)}) {
    if (!run.view.last_round) return;
    show_.rest_on(run.view.last_round->throws);
    verdict_.show_at_once();
}

std::vector<Hint> FightScene::hints() const {
    std::vector<Hint> hints{{Action::Pause, "hint.pause"}, {Action::NextTab, "hint.build"}};
    if (rack_.any_ready())
        hints.push_back({Action::Confirm, run.view.fight.armed ? "hint.rearm" : "hint.arm"});
    return hints;
}

void FightScene::act(const Input& input) {
    if (const std::optional<Throw> thrown = cards_.handle(input);
        thrown && live.play({Move::Kind::Throw, index_of(*thrown)})) {
        show_.add_throw();
        return;
    }
    if (!input.is_press()) return;
    show_.skip();
    const std::optional<Move> move = rack_.move_for(input);
    if (move && run.view.phase == Phase::Fight)
        context.audio.play(live.play(*move) ? Sound::Arm : Sound::Deny);
}

void FightScene::on_saved(const MoveSaved& saved) {
    // A throw made before this screen opened has not started its animation yet.
    if (saved.move.kind == Move::Kind::Throw && show_.idle()) show_.add_throw();
    if (saved.move.kind == Move::Kind::Throw)
        show_.add_result(
            {saved.view.last_round->throws, saved.view.last_round->blow.outcome, [this] { on_impact(); }});
    show_moves_until_throw();
}

void FightScene::show_moves_until_throw() {
    while (!unshown().empty() && unshown().front().move.kind != Move::Kind::Throw) show_next();
}

void FightScene::on_pump() {
    verdict_.hide();
    foe_.look_ready();
}

void FightScene::on_impact() {
    const int streak = run.view.fight.streak + 1;
    show_next();
    const RoundReport& report = *run.view.last_round;
    show_.play_impact(report.blow.outcome, 2 * streak - 1);
    spawn_effects(run, report, entities());
    foe_.react(report);
    verdict_.show();
    tweens().move("arrived", arrived_, {.seconds = 0.3F});
    if (run.view.phase != Phase::Fight) {
        context.audio.play(run.view.phase == Phase::Lost ? Sound::Alarm : Sound::EnemyDown);
        tweens().move("finale", finale_,
                      {.from = 1, .to = 0, .seconds = last_blow_seconds, .curve = ease::linear});
    }
    show_moves_until_throw();
}

void FightScene::step() {
    show_.step();
    foe_.step();
    cards_.step();
}

void FightScene::draw(Canvas& canvas) const {
    draw_hero(canvas);
    draw_streak(canvas);
    foe_.draw(canvas);
    rack_.draw(canvas);
    draw_history(canvas, run, arrived_);
    show_.draw(canvas, run.content.enemies[run.view.fight.foe.enemy].id);
    draw_verdict(canvas);
    draw_remark(canvas);
    const Layer layer(canvas, {.opacity = run.view.phase == Phase::Fight ? 1 : 0.35F});
    cards_.draw(canvas);
}

void FightScene::draw_streak(Canvas& canvas) const {
    const Fight& fight = run.view.fight;
    const int round = static_cast<int>(fight.rounds.size()) + (run.view.phase == Phase::Fight ? 1 : 0);
    canvas.text(context.text("duel.round", {{"number", round}}), {fight_middle, 28},
                heavy(theme::body, theme::ink, Align::Centre));
    if (!run.view.path.empty()) draw_act_and_floor(canvas, {fight_middle, 56}, Align::Centre);

    const std::string label = context.text("fight.streak");
    canvas.text(label, {28, 116}, caption());
    const float first = 50 + canvas.text_width(label, caption());
    const int needed = run.content.balance.crit_streak;
    for (int win = 0; win < needed; ++win) {
        const Vec2 at{first + 28 * real(win), 116};
        const bool next = win == fight.streak;
        if (win + 1 == needed)
            draw_icon(canvas, "flame", at, 28, next ? theme::gold : theme::edge);
        else
            canvas.panel(Rect::around(at, 18), {win < fight.streak ? theme::gold : theme::ground,
                                                win < fight.streak ? theme::gold : theme::edge, 9});
    }
}

void FightScene::draw_verdict(Canvas& canvas) const {
    if (!run.view.last_round) return;
    const RoundReport& report = *run.view.last_round;
    const Blow& blow = report.blow;
    std::string word = context.text.in("duel.result", id_of(blow.outcome));
    if (blow.crit) word = context.text(blow.baited ? "fight.baited" : "fight.crit");
    if (run.view.fight.foe.health == 0) word = context.text("fight.knockout");
    const bool shining = blow.crit || run.view.fight.foe.health == 0;
    verdict_.draw(canvas, {std::string(blow.crit ? "flame" : id_of(blow.outcome)), word,
                           round_story(run, report), shining ? theme::gold : color_of(blow.outcome)});
}

void FightScene::draw_remark(Canvas& canvas) const {
    constexpr Rect bubble{300, 450, 664, 62};
    const Remark remark = remark_on(run);
    if (remark.words.empty()) return;
    const Layer layer(canvas, {.opacity = arrived_});
    canvas.panel(bubble, {theme::ground, remark.tint});
    draw_paragraph(canvas, remark.words, {bubble.x + 12, bubble.y + 4, bubble.w - 24, bubble.h - 8},
                   caption(theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
