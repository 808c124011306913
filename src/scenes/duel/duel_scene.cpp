#include "scenes/duel/duel_scene.hpp"

#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr float thinking_seconds = 0.3F;
// A win sounds one step up this scale for each win of the streak.
constexpr std::array streak_semitones{0, 2, 4, 5, 7, 9, 11, 12};

}  // namespace

DuelScene::DuelScene(const Context& cabinet)
    : Screen(cabinet),
      show_(cabinet, tweens(),
            {.pump = [this] { on_pump(); },
             .impact = [this](const RoundSaved& saved) { on_impact(saved); },
             .finish = [this] { on_finish(); }}),
      scoreboard_(cabinet, tweens()),
      rival_(cabinet, tweens()),
      oracle_(cabinet, tweens()),
      banner_(cabinet.text, tweens()),
      buttons_(cabinet) {
    context.session.set_mode(Mode::Duel);
    duel().start_match(duel().match().format);
}

void DuelScene::handle(const Input& input) {
    // A throw may come in the same frame as the rematch that it belongs to.
    take_events();
    if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.audio.play("back");
        context.navigator.open({Place::Pause});
    } else if (const std::optional<Throw> thrown = buttons_.handle(input); thrown && duel().play(*thrown)) {
        show_.add_throw();
    } else if (input.is_press()) {
        show_.skip();
    }
}

void DuelScene::update() {
    on_top_ = true;
    if (show_.idle() && duel().match().winner()) context.navigator.open({Place::MatchResult});
}

void DuelScene::animate() {
    take_events();
    show_.step();
    oracle_.step();
    buttons_.step();
    buttons_shown_.step_toward(std::exchange(on_top_, false) ? 1 : 0);
}

void DuelScene::take_events() {
    for (const DuelEvent& event : duel().take_events())
        std::visit([this](const auto& each) { on(each); }, event);
}

void DuelScene::on(const MatchStarted& /*event*/) {
    show_.reset();
    scoreboard_.reset();
    oracle_.greet();
    banner_.hide();
    think_and_lock();
}

void DuelScene::on(const ThrowRelocked& /*event*/) {
    if (show_.idle() && !duel().match().winner()) think_and_lock();
}

void DuelScene::on(const RoundSaved& event) {
    show_.add_result(event);
}

void DuelScene::think_and_lock() {
    rival_.think();
    tweens().after(thinking_seconds, [this] { rival_.lock(); });
}

void DuelScene::on_pump() {
    banner_.hide();
    rival_.brace();
}

void DuelScene::on_impact(const RoundSaved& saved) {
    const Outcome outcome = saved.round.outcome();
    banner_.show(saved.round.throws);
    scoreboard_.add(saved);
    rival_.react(outcome, saved.reading);
    oracle_.add(saved);

    const int climb =
        outcome == Outcome::Win ? std::min(saved.streak, static_cast<int>(streak_semitones.size())) - 1 : 0;
    context.audio.play_pitched(id_of(outcome), streak_semitones[climb]);
    const float force = std::array{0.6F, 1.0F, 0.3F}[index_of(outcome)];
    context.haptics.rumble(force, 0.18F);
    if (context.session.settings().shake_and_flash)
        tweens().move(shake_, {.from = force, .to = 0, .seconds = 0.3F, .curve = ease::linear});
    const Color color = std::array{theme::gold, theme::machine, theme::draw}[index_of(outcome)];
    burst_sparks(entities(), context.cosmetic, RoundShow::meeting_point, color,
                 outcome == Outcome::Draw ? 12 : 28 + 4 * climb);
}

void DuelScene::on_finish() {
    if (!show_.idle() || !duel().match().winner()) rival_.lock();
}

void DuelScene::draw(Canvas& canvas) const {
    rival_.draw(canvas);  // first, so that a raised fist passes in front of the seal
    {
        const Layer layer(canvas, {.offset = direction(shake_ * 60) * (9 * shake_)});
        show_.draw(canvas);
    }
    scoreboard_.draw(canvas);
    oracle_.draw(canvas);
    banner_.draw(canvas);
    const Layer layer(canvas, {.opacity = buttons_shown_.value()});
    buttons_.draw(canvas);
}

}  // namespace sg
