#include "scenes/vault/vault_scene.hpp"

#include "scenes/menus/pause_rows.hpp"
#include "scenes/vault/coach/bar_notes.hpp"
#include "scenes/vault/law_card.hpp"
#include "scenes/vault/law_sounds.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr float finale_seconds = 1.4F;
constexpr double ticking_seconds = 5;

}  // namespace

VaultScene::VaultScene(const Context& ctx, LiveVault& vault, const route::Vault& game)
    : Screen(ctx),
      vault_(vault),
      entry_(ctx),
      bar_(ctx, tweens(), vault.view()),
      status_(ctx, vault, *this),
      clues_(ctx, vault),
      coach_(ctx, tweens(), vault) {
    vault_.open(game.choice, game.heist_safe);
    take_events();
}

std::vector<Hint> VaultScene::hints() const {
    std::vector<Hint> hints = entry_.hints(vault_.view().terms.range);
    hints.insert(hints.end() - 1, coach_.hint());
    return hints;
}

void VaultScene::handle(const Input& input) {
    take_events();
    if (input.is_press()) away_ = resuming_ = false;
    if (input.action == Action::FocusGained) away_ = false;
    if (input.action == Action::FocusLost) away_ = true;

    if (vault_.view().over()) {
        // A digit does not skip, or the Enter typed after it would leave the result unseen.
        if (input.is_press() && input.action != Action::Type && input.action != Action::Unbound)
            tweens().finish();
    } else if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.pause(pause_menu());
    } else if (clues_.handle(input) || coach_.handle(input)) {
        status_.drop_refusal();
    } else if (const GuessEntry::Use use = entry_.handle(input, vault_.view().open, bar_);
               use != GuessEntry::Use::Ignored) {
        use == GuessEntry::Use::Submitted ? submit() : status_.drop_refusal();
    }
}

void VaultScene::submit() {
    // Against the liar a guess may be repeated. That costs an attempt, so the first press only enters the
    // number again.
    if (entry_.submitted() && entry_.number() > 0 && vault_.view().terms.law.lies > 0) {
        entry_.set(entry_.number());
        return;
    }
    if (const std::optional<Refusal> refusal = vault_.guess(entry_.text())) {
        status_.refuse(*refusal, entry_.text());
        context.audio.play(Sound::Deny);
    }
    entry_.mark_submitted();
}

void VaultScene::update() {
    take_events();
    if (finale_done_) {
        context.navigator.open(route::VaultResult{});
        return;
    }
    if (away_ || resuming_) return;
    const std::optional<double> before = vault_.seconds_left();
    vault_.advance_clock(step_seconds);
    const std::optional<double> now = vault_.seconds_left();
    if (before && now && *now < ticking_seconds && std::ceil(*now) < std::ceil(*before))
        context.audio.play(Sound::Countdown);
}

void VaultScene::animate() {
    if (!closed()) take_events();
    entry_.step();
}

void VaultScene::take_events() {
    for (const VaultEvent event : vault_.take_events()) {
        coach_.refresh();
        if (event == VaultEvent::Opened) on_opened();
        if (event == VaultEvent::Attempted) on_attempt();
        if (event == VaultEvent::ClueOpened) {
            context.audio.play(Sound::Clue);
            sound_heat();
        }
        if (event != VaultEvent::Retuned && vault_.view().over()) on_over();
    }
}

void VaultScene::on_opened() {
    tweens().finish();
    heat_ = vault_.view().clue(Clue::Heat).state == ClueState::Open ? 1 : 0;
    resuming_ = !vault_.view().attempts.empty();
    slips_ = vault_.view().slips;
    entry_.reset();
    bar_.reset(vault_.stats());
    status_.announce();
}

void VaultScene::on_attempt() {
    const Answer answer = vault_.view().attempts.back().answer;
    status_.announce();
    bar_.close_in();
    door_.drop_tumbler();
    context.audio.play(Sound::Tumbler);
    context.haptics.rumble(0.35F, 0.1F);
    const VaultView& view = vault_.view();
    if (std::exchange(slips_, view.slips) < view.slips && view.terms.stars_by_slips())
        tweens().after("slip", 0.5F, [this] { context.audio.play(Sound::Slip); });
    if (answer == Answer::Hit) return;
    context.audio.play(sound_of(answer));
    sound_law(context, view, door_);
    sound_heat();
}

void VaultScene::sound_heat() {
    const ClueView& heat = vault_.view().clue(Clue::Heat);
    if (heat.state != ClueState::Open) return;
    context.audio.play_pitched(Sound::Heat, heat.value);
    tweens().move("heat", heat_, {.from = 0.3F, .seconds = 0.5F});
}

void VaultScene::on_over() {
    const bool won = vault_.view().status == VaultStatus::Won;
    context.audio.play(won ? Sound::DoorOpen : Sound::Alarm);
    context.haptics.rumble(0.9F, 0.4F);
    if (won) {
        door_.swing_open();
        tweens().after("sparks", 0.5F, [this] {
            burst_sparks(entities(), context.cosmetic, safe_area.centre(), theme::gold, 48);
        });
    } else if (context.settings.shake_and_flash) {
        door_.shake();
    }
    tweens().after("show_result", finale_seconds, [this] { finale_done_ = true; });
}

void VaultScene::draw(Canvas& canvas) const {
    const VaultView& view = vault_.view();
    const ClueView& heat = view.clue(Clue::Heat);
    SafeLook look = entry_.look(theme::player);
    if (view.secret) look.readout = std::to_string(*view.secret);
    if (view.secret) look.readout_color = view.status == VaultStatus::Won ? theme::gold : theme::loss;
    if (heat.state == ClueState::Open) look.heat = color_of(warmth_of(heat.value)).faded(heat_);
    door_.draw(canvas, view, look);
    status_.draw(canvas, away_ || resuming_);
    if (status_.offers_halving()) clues_.draw_halving(canvas);
    view.terms.follows_options() ? clues_.draw(canvas) : draw_law_card(canvas, context.text, view);
    coach_.draw(canvas);
    const int entered = entry_.submitted() ? 0 : entry_.number();
    bar_.draw(canvas, entered);
    if (view.open.contains(entered) && !view.terms.follows_options())
        draw_preview_on_bar(canvas, bar_, view, entered);
    else if (coach_.advice())
        draw_advice_on_bar(canvas, context.text, bar_, *coach_.advice(), view.open);
}

route::Pause VaultScene::pause_menu() const {
    const auto give_up = [this] {
        // A Daily that was only looked at keeps its one try.
        if (vault_.view().terms.daily() && vault_.view().attempts.empty()) {
            context.navigator.go(route::VaultSetup{});
            return;
        }
        vault_.give_up();
        context.navigator.close();
    };
    return {give_up_row(give_up), records_row(context.navigator)};
}

}  // namespace sg
