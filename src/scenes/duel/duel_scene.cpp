#include "scenes/duel/duel_scene.hpp"

#include "scenes/camera/camera_view.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/menus/pause_rows.hpp"

namespace sg {
namespace {

// The round's result is hidden after this long, so that it is not mistaken for the match's result.
constexpr float result_seconds = 3;

}  // namespace

DuelScene::DuelScene(const Context& ctx, LiveDuel& duel, const Records& records)
    : Screen(ctx),
      duel_(duel),
      records_(records),
      show_(ctx, *this, {}, {.pump = [this] { on_pump(); }, .finish = [this] { on_finish(); }}),
      scoreboard_(ctx, tweens()),
      rival_(ctx, duel, *this),
      oracle_(ctx, duel, records, tweens()),
      banner_(*this),
      buttons_(ctx, duel.rules()),
      hand_(ctx, duel, show_, banner_) {
    hand_.warn_of_unreadable_gestures();
    scoreboard_.reset(duel_.rules(), duel_.match().format);
    duel_.start_match(duel_.match().format);
}

void DuelScene::handle(const Input& input) {
    // A rematch and its first throw can arrive in one frame, so handle the rematch first.
    take_events();
    if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.pause(pause_menu());
    } else if (const std::optional<Throw> thrown = buttons_.handle(input); thrown && duel_.play(*thrown)) {
        hand_.cancel_count();
        show_.add_throw();
    } else if (input.is_press() && !hand_.counting()) {
        show_.skip();
    }
}

void DuelScene::update() {
    if (const std::optional<Throw> thrown =
            hand_.step(show_.idle() && rival_.locked() && !duel_.match().winner()))
        duel_.play(*thrown);
    if (show_.idle() && duel_.match().winner()) context.navigator.open(route::MatchResult{});
    difficulty_.step();
    const float before = std::exchange(idle_seconds_, show_.idle() ? idle_seconds_ + step_seconds : 0);
    if (before < result_seconds && idle_seconds_ >= result_seconds) {
        banner_.hide();
        show_.close_hands();
    }
}

void DuelScene::animate() {
    if (!closed()) take_events();

    show_.step();
    oracle_.step();
    buttons_.step();
    if (show_.idle()) difficulty_.follow(duel_.match());
    if (give_away_.step(show_.idle() || hand_.counting())) show_.close_hands();
}

void DuelScene::take_events() {
    for (const DuelEvent& event : duel_.take_events())
        std::visit([this](const auto& each) { on(each); }, event);
}

void DuelScene::on(const MatchStarted& /*event*/) {
    hand_.cancel_count();
    show_.reset(duel_.rules());
    scoreboard_.reset(duel_.rules(), duel_.match().format);
    streak_ = records_.duel().streak;
    oracle_.greet();
    banner_.hide();
    rival_.think();
}

void DuelScene::on(const ThrowRelocked& /*event*/) {
    hand_.cancel_count();
    if (show_.idle() && !duel_.match().winner()) rival_.think();
}

void DuelScene::on(const RoundSaved& event) {
    show_.add_result({event.round.throws, event.round.outcome(), [this, event] { on_impact(event); }});
}

void DuelScene::on_pump() {
    banner_.hide();
    rival_.look_ready();
}

void DuelScene::on_impact(const RoundSaved& saved) {
    const Outcome outcome = saved.round.outcome();
    const std::string sentence = RuleArt(context.text, *duel_.rules()).sentence(saved.round.throws);
    banner_.show({std::string(id_of(outcome)), context.text.in("duel.result", id_of(outcome)), sentence,
                  color_of(outcome)});
    scoreboard_.add(saved.round.throws);
    if (std::exchange(streak_, saved.streak) < saved.streak)
        tweens().move("streak_grown", streak_grown_, {.seconds = 0.35F});
    rival_.react(outcome, saved.reading);
    oracle_.add(saved);
    difficulty_.add(saved);

    show_.play_impact(outcome, saved.streak);
}

void DuelScene::on_finish() {
    if (!show_.idle() || !duel_.match().winner()) rival_.lock();
}

void DuelScene::draw(Canvas& canvas) const {
    rival_.draw(canvas);  // first, so that a raised fist passes in front of the seal
    show_.draw(canvas, duel_.match().opponent);
    if (hand_.in_use()) draw_camera_view(canvas, context, {24, 118, 204, 196});
    scoreboard_.draw(canvas, difficulty_.custom_note());
    draw_streak(canvas);
    difficulty_.draw(canvas, duel_);
    oracle_.draw(canvas);
    banner_.draw(canvas);
    const Layer layer(canvas, {.opacity = attention()});
    buttons_.draw(canvas);
    give_away_.draw(canvas, buttons_.wheel_shown());
}

void DuelScene::draw_streak(Canvas& canvas) const {
    constexpr int hot_streak = 3;
    constexpr Vec2 at{theme::margin, 94};
    canvas.text(context.text("duel.you"), {theme::margin, 46}, heavy(theme::large + 6, theme::player));
    const Layer layer(canvas, {.scale = 1.3F - 0.3F * streak_grown_, .pivot = at});
    const Color color = streak_ == 0 ? theme::muted : theme::ink;
    draw_with_icon(canvas, "flame", context.text("duel.streak", {{"count", streak_}}), at,
                   heavy(theme::body, streak_ >= hot_streak ? theme::gold : color));
}

route::Pause DuelScene::pause_menu() const {
    const Match& match = duel_.match();
    const bool classic = duel_.rules()->id == RuleSet::classic_id;
    // The other modes can be resumed from the title, but a Duel match cannot.
    return {
        .end_game = end_match_row(context.navigator, route::MatchResult{}),
        .reference = classic ? records_row(context.navigator) : wheel_row(context.navigator, duel_.rules()),
        .leaving_loses_match = match.rounds > 0 && match.format != Format::Endless && !match.winner()};
}

}  // namespace sg
