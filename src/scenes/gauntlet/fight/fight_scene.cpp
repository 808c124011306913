#include "scenes/gauntlet/fight/fight_scene.hpp"

#include "scenes/gauntlet/fight/cards/habit_cards.hpp"
#include "scenes/gauntlet/fight/explanations.hpp"
#include "scenes/gauntlet/fight/fight_effects.hpp"
#include "scenes/gauntlet/fight/kit_rack.hpp"
#include "scenes/gauntlet/fight/timeline.hpp"

namespace sg::gauntlet {
namespace {

constexpr float last_blow_seconds = 2.2F;
constexpr float boss_fall_seconds = 3.4F;

// The verdict is above the hands, unless an enemy's rule takes that place.
ResultBanner::Layout verdict_layout(const RunContext& run) {
    const bool has_rules = std::ranges::any_of(run.content.enemies[run.view.fight.foe.enemy].forms,
                                               [](const Form& form) { return !form.effects.empty(); });
    return {{fight_area::arena.x, has_rules ? 146.0F : 120.0F}, theme::large, 16, 0, 420, caption()};
}

std::optional<Move> move_on_target(const RunView& view, Target target) {
    const Fight& fight = view.fight;
    const int index = target.index;
    if (target.kind == Target::Kind::Throw || target.kind == Target::Kind::Trick)
        return Move{Move::Kind::Throw, index};
    if (target.kind == Target::Kind::Habit && fight.can_call() && !fight.suspects[index].struck)
        return Move{Move::Kind::Call, index};
    if (target.kind == Target::Kind::Gadget && can_use(fight, index)) return Move{Move::Kind::Use, index};
    if (target.kind == Target::Kind::Special && view.hero.skills[index].ready())
        return fight.armed == index ? Move{Move::Kind::Disarm} : Move{Move::Kind::Arm, index};
    return std::nullopt;
}

std::string_view hint_for(Move::Kind kind) {
    switch (kind) {
        case Move::Kind::Throw: return "fight.hint.throw";
        case Move::Kind::Call: return "fight.hint.call";
        case Move::Kind::Use: return "fight.hint.use";
        case Move::Kind::Disarm: return "fight.hint.disarm";
        default: return "fight.hint.arm";
    }
}

}  // namespace

FightScene::FightScene(const Context& ctx, LiveGauntlet& game)
    : RunScreen(ctx, game),
      fighting_view_(run.view),
      fighting_(ctx, live, fighting_view_),
      show_(ctx, *this, {fight_area::arena, 0.54F}, {.pump = [this] { on_pump(); }, .finish = [] {}}),
      foe_(run, *this),
      cards_(fighting_),
      cursor_(run),
      payout_(run, [this] { on_landed(); }),
      verdict_(*this, verdict_layout(run)) {
    show_.wear_cuff("gloves/" + run.content.gloves[run.view.hero.glove].id + "_cuff");
    if (!run.view.last_turn) return;
    show_.rest_on(run.view.fight.history.back().throws);
    verdict_.show_at_once();
}

std::vector<Hint> FightScene::hints() const {
    std::vector<Hint> hints{{Action::Pause, "hint.pause"}, {Action::NextTab, "hint.build"}};
    if (run.view.phase != Phase::Fight) return hints;
    if (!cursor_.focus())
        hints.push_back({Action::Right, run.view.fight.can_call() ? "fight.hint.habits" : "fight.hint.look"});
    if (const std::optional<Move> move = confirmed_move())
        hints.push_back({Action::Confirm, hint_for(move->kind)});
    return hints;
}

TouchNeeds FightScene::touch_needs() const {
    constexpr Rect timeline_and_throws{16, 300, 924, 372};
    const std::optional<PlacedTarget> focus = cursor_.focus();
    const bool elsewhere = focus && focus->target.kind != Target::Kind::Throw;
    return {.throws = bare_classic_rules(),
            .close_up = elsewhere ? focus->area : timeline_and_throws,
            .words = explanation().words};
}

void FightScene::act(const Input& input) {
    for (const Throw thrown : all_throws) {
        if (input.action != throw_actions[index_of(thrown)]) continue;
        make_throw(thrown);
        return;
    }
    const bool was_counting = hides_a_result() || foe_.entering();
    if (input.is_press()) {
        show_.skip();
        payout_.finish();
    }
    if (run.view.phase != Phase::Fight) return;
    cursor_.handle(input);
    // Confirm is also the natural button for skipping, and must not arm a special by the way.
    if (input.action == Action::Confirm && (cursor_.focus() || !was_counting)) confirm();
    if (input.action == Action::Click && cursor_.focus()) confirm();
}

std::optional<Move> FightScene::confirmed_move() const {
    if (const std::optional<PlacedTarget> focus = cursor_.focus())
        return move_on_target(run.view, focus->target);
    if (const std::optional<int> slot = next_ready_special(run.view)) return Move{Move::Kind::Arm, *slot};
    return run.view.fight.armed ? std::optional(Move{Move::Kind::Disarm}) : std::nullopt;
}

void FightScene::confirm() {
    const std::optional<Move> move = confirmed_move();
    if (!move) {
        context.audio.play(Sound::Deny);
    } else if (move->kind == Move::Kind::Throw) {
        make_throw(all_throws[move->value]);
    } else if (move->kind != Move::Kind::Call) {
        const Sound done = move->kind == Move::Kind::Use ? Sound::Gadget : Sound::Arm;
        context.audio.play(live.play(*move) ? done : Sound::Deny);
    } else if (!cursor_.selected()) {
        cursor_.select();
        context.audio.play(Sound::Card);
    } else if (unshown().empty() && choose(*move)) {
        cursor_.clear();
    }
}

void FightScene::make_throw(Throw thrown) {
    if (live.play({Move::Kind::Throw, index_of(thrown)})) {
        unsaved_throws_ += 1;
        cards_.press(thrown);
        show_.add_throw();
        if (cursor_.on(Target::Kind::Throw) != index_of(thrown)) cursor_.clear();
        return;
    }
    show_.skip();
    payout_.finish();
    if (run.view.phase == Phase::Fight) context.audio.play(Sound::Deny);
}

void FightScene::on_saved(const MoveSaved& saved) {
    if (saved.move.kind == Move::Kind::Throw) {
        // A throw that was not made on this screen has not started its animation yet.
        if (unsaved_throws_ == 0)
            show_.add_throw();
        else
            unsaved_throws_ -= 1;
        const TurnReport& report = *saved.view.last_turn;
        show_.add_result({*report.throws, report.blow.outcome, [this] {
                              show_turn();
                              show_moves_until_throw();
                          }});
    }
    show_moves_until_throw();
}

void FightScene::show_move() {
    show_next();
    if (run.view.phase == Phase::Fight) fighting_view_ = run.view;
}

void FightScene::show_moves_until_throw() {
    while (!unshown().empty() && unshown().front().move.kind != Move::Kind::Throw) {
        if (unshown().front().move.kind == Move::Kind::Call)
            show_turn();
        else
            show_move();
    }
}

void FightScene::on_pump() {
    payout_.finish();
    payout_.hide();
    verdict_.hide();
    foe_.look_ready();
}

void FightScene::show_turn() {
    payout_.finish();
    show_move();
    const TurnReport& report = *run.view.last_turn;
    if (report.throws) {
        show_.play_impact(report.blow.outcome,
                          moment_of(run.content, run.view.hero, &run.view.fight)[Counter::Streak]);
        tweens().move("arrived", arrived_, {.seconds = 0.3F});
    } else {
        // Closed hands have "VS" between them, where the payout goes.
        show_.rest_on(run.view.fight.history.back().throws);
    }
    spawn_impact_effects(run, report, entities());
    verdict_.show();
    foe_.await_blow();
    payout_.start(report);
}

void FightScene::on_landed() {
    const TurnReport& report = *run.view.last_turn;
    spawn_landing_effects(run, report, entities());
    foe_.react(report);
    if (report.revealed) verdict_.show();
    if (run.view.phase == Phase::Fight) return;
    if (run.view.phase == Phase::Lost) context.audio.play(Sound::Alarm);
    const bool boss = report.blow.knockout && run.view.fight.foe.rank == Stop::Boss;
    tweens().move(
        "finale", finale_,
        {.from = 1, .to = 0, .seconds = boss ? boss_fall_seconds : last_blow_seconds, .curve = ease::linear});
}

void FightScene::step() {
    show_.step();
    payout_.step();
    foe_.step();
    cards_.step();
}

void FightScene::draw(Canvas& canvas) const {
    const Jump jump = payout_.jump();
    const std::optional<int> aimed = cursor_.on(Target::Kind::Throw);
    const bool over = run.view.phase != Phase::Fight && !payout_.counting();
    draw_hero(canvas);
    if (!run.view.path.empty()) draw_act_and_floor(canvas, {stage.w / 2, 32}, Align::Centre);
    show_.draw(canvas, run.content.enemies[run.view.fight.foe.enemy].id);
    foe_.draw(canvas, aimed ? std::optional(all_throws[*aimed]) : std::nullopt, jump);
    draw_kit(canvas, run, !cursor_.focus(), jump);
    draw_timeline(canvas, run, arrived_);
    foe_.draw_tells(canvas);
    draw_habit_cards(canvas, over ? run : fighting_,
                     cursor_.selected() ? cursor_.on(Target::Kind::Habit) : std::nullopt);
    draw_explanation(canvas);
    {
        const Layer layer(canvas, {.opacity = over ? 0.3F : 1});
        cards_.draw(canvas, jump, arrived_);
    }
    cursor_.draw(canvas);
    payout_.draw(canvas);
    if (run.view.last_turn) verdict_.draw(canvas, verdict_on(run, *run.view.last_turn, !payout_.counting()));
    foe_.draw_entrance(canvas);
}

Remark FightScene::explanation() const {
    // News that the fight or the habit has ended waits for the payout.
    const bool withheld = payout_.counting() && run.view.last_turn->revealed;
    Remark remark = withheld ? Remark{} : remark_on(run);
    const std::optional<PlacedTarget> focus = cursor_.focus();
    // A mouse rests on the throws, so those must not hide the news or a lesson.
    if (focus && (remark.words.empty() || focus->target.kind != Target::Kind::Throw))
        remark = {explain(run, focus->target, cursor_.selected()),
                  cursor_.selected() ? theme::gold : theme::muted};
    if (remark.words.empty() && run.view.phase == Phase::Fight && !run.view.fight.track.empty())
        remark.words = explain(run, {Target::Kind::Stake});
    return remark;
}

void FightScene::draw_explanation(Canvas& canvas) const {
    const Remark remark = explanation();
    const Rect area = fight_area::explanation;
    canvas.panel(area, {theme::ground, remark.tint});
    draw_paragraph(canvas, remark.words, {area.x + 12, area.y, area.w - 24, area.h},
                   caption(theme::ink, Align::Centre));
}

}  // namespace sg::gauntlet
