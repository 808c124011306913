#include "scenes/vault/hunt/hunt_scene.hpp"

#include <utility>

#include "scenes/menus/pause_rows.hpp"
#include "scenes/vault/hunt/hunt_panels.hpp"
#include "scenes/vault/hunt/hunt_words.hpp"
#include "scenes/vault/vault_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect hunter_face{1028, 10, 172, 172};
constexpr Rect hunt_words{540, 482, 700, 98};
constexpr float first_guess_seconds = 0.4F;
constexpr float seconds_a_hunt_guess = 0.7F;

Answer hunt_answer(int guess, int secret) {
    if (guess == secret) return Answer::Hit;
    return guess < secret ? Answer::Higher : Answer::Lower;
}

}  // namespace

HuntScene::HuntScene(const Context& ctx, LiveHunt& hunt) : Screen(ctx), hunt_(hunt), entry_(ctx) {
    hunt_.open();
    shown_ = hunt_.view();
}

std::vector<Hint> HuntScene::hints() const {
    const Hint pause{Action::Pause, "hint.pause"};
    if (phase_ == Phase::Opened)
        return {{Action::Confirm, shown_.score().over() ? "hunt.hint.result" : "hunt.hint.next"},
                {Action::Choice1, proof_shown_ ? "hunt.plan" : "hunt.hint.proof"},
                pause};
    if (phase_ != Phase::Picking) return {{Action::Confirm, "hunt.hint.skip"}, pause};
    std::vector<Hint> hints = entry_.hints(hunt_range);
    for (Hint& hint : hints)
        if (hint.label_id == "hint.try") hint.label_id = "hunt.hint.set";
    hints.insert(hints.end() - 1, {Action::Choice1, proof_shown_ ? "hunt.hint.grid" : "hunt.hint.proof"});
    return hints;
}

void HuntScene::handle(const Input& input) {
    if (input.action == Action::Point) pointed_ = hunt_number_at(input.pointer).value_or(0);
    if (input.action == Action::Back) {
        context.go_back_to(route::VaultSetup{});
    } else if (input.action == Action::Pause || input.action == Action::PadLost) {
        const auto leave = [&navigator = context.navigator] { navigator.go(route::VaultSetup{}); };
        context.pause({{"hunt.leave", "vault", leave}, records_row(context.navigator)});
    } else if (input.action == Action::Choice1 && (phase_ == Phase::Picking || phase_ == Phase::Opened)) {
        proof_shown_ = !proof_shown_;
        context.audio.play(Sound::Clue);
    } else if (phase_ == Phase::Picking) {
        handle_picking(input);
    } else if (phase_ == Phase::Opened) {
        handle_opened(input);
    } else if (phase_ == Phase::Hunting && input.is_press()) {
        skipped_ = true;
        tweens().finish();
        // A digit starts the next pick, and the guard would swallow the Enter that follows it.
        if (input.action == Action::Type && !shown_.score().over())
            handle_opened(input);
        else
            guard_choice();
    }
}

void HuntScene::handle_picking(const Input& input) {
    const bool clicked = input.action == Action::Click;
    // A click that closes the proof must not also pick the number hidden under it.
    if (input.is_press() && std::exchange(proof_shown_, false) && clicked) return;
    const std::optional<int> number = clicked ? hunt_number_at(input.pointer) : std::nullopt;
    if (entry_.handle(input, hunt_range)) {
        refused_ = false;
    } else if (number && (number != entry_.number() || entry_.submitted())) {
        entry_.set(*number);
        refused_ = false;
    } else if (input.action == Action::Confirm || number || (clicked && safe_dial.contains(input.pointer))) {
        submit();
    }
}

void HuntScene::handle_opened(const Input& input) {
    const bool goes_on = input.action == Action::Confirm || input.action == Action::Click;
    const bool dials = input.action == Action::Type || input.along(Action::Left, Action::Right) != 0 ||
                       input.along(Action::Down, Action::Up) != 0;
    if (shown_.score().over()) {
        if (goes_on) context.open(route::SetSafeResult{});
    } else if (goes_on || dials) {
        start_picking();
        if (dials) handle_picking(input);
    }
}

void HuntScene::submit() {
    // The entry keeps any text, and reads "7x" as 7.
    const bool whole = entry_.text().find_first_not_of("0123456789 ") == std::string::npos &&
                       entry_.text().find(' ') >= entry_.text().find_last_not_of(' ');
    refused_ = !whole || !hunt_.set_secret(entry_.number());
    entry_.mark_submitted();
    context.audio.play(refused_ ? Sound::Deny : Sound::Tumbler);
    if (!refused_) phase_ = Phase::Saving;
}

void HuntScene::start_picking() {
    tweens().finish();
    phase_ = Phase::Picking;
    guesses_.clear();
    proof_shown_ = false;
    entry_.reset();
    door_.shut();
    context.audio.play(Sound::Lock);
    tweens().move("low", low_, {low_, hunt_range.low, 0.3F});
    tweens().move("high", high_, {high_, hunt_range.high, 0.3F});
    tweens().move("words", words_shown_, {.seconds = 0.25F});
}

void HuntScene::animate() {
    entry_.step();
    hunter_dial_.step_toward(guesses_.empty() ? 0 : 12 * real(guesses_.back()));
    if (!closed() && hunt_.take_reveal()) start_hunt();
}

void HuntScene::start_hunt() {
    phase_ = Phase::Hunting;
    skipped_ = false;
    round_ = hunt_.view().match.back();
    float at = first_guess_seconds;
    for (const int guess : round_.plan.path_to(round_.secret)) {
        tweens().after("guess", at, [this, guess] { show_guess(guess); });
        at += seconds_a_hunt_guess;
    }
    tweens().after("open_seal", at, [this] { open_seal(); });
}

void HuntScene::show_guess(int guess) {
    guesses_.push_back(guess);
    const Answer answer = hunt_answer(guess, round_.secret);
    if (answer != Answer::Lower)
        tweens().move("low", low_, {low_, real(std::min(guess + 1, round_.secret)), 0.4F});
    if (answer != Answer::Higher)
        tweens().move("high", high_, {high_, real(std::max(guess - 1, round_.secret)), 0.4F});
    tweens().move("nod", nod_, {.from = 1, .to = 0, .seconds = 0.35F});
    door_.drop_tumbler();
    if (answer == Answer::Hit) door_.swing_open();
    if (skipped_) return;  // the remaining guesses would all sound at once
    context.audio.play(sound_of(answer));
    context.haptics.rumble(answer == Answer::Hit ? 0.9F : 0.3F, 0.12F);
}

void HuntScene::open_seal() {
    phase_ = Phase::Opened;
    if (!skipped_) guard_choice();
    shown_ = hunt_.view();
    const bool caught = round_.caught();
    context.audio.play(caught ? Sound::Loss : Sound::Win);
    burst_sparks(entities(), context.cosmetic, safe_area.centre(), caught ? theme::machine : theme::player,
                 32);
    tweens().move("plan", plan_shown_, {.seconds = 0.7F, .curve = ease::linear});
    tweens().move("words", words_shown_, {.seconds = 0.25F});
}

HuntBoard HuntScene::board() const {
    HuntBoard board{.secret = entry_.number(), .guesses = guesses_, .low = low_, .high = high_};
    if (phase_ == Phase::Picking) {
        board.pointed = pointed_;
        board.earlier = shown_.match;
    }
    if (phase_ == Phase::Hunting || phase_ == Phase::Opened) board.secret = round_.secret;
    if (phase_ == Phase::Opened) {
        board.plan = &round_.plan;
        board.plan_shown = plan_shown_;
    }
    return board;
}

Mood HuntScene::mood() const {
    if (phase_ == Phase::Opened) return round_.caught() ? Mood::Smug : Mood::Rattled;
    return phase_ == Phase::Picking ? Mood::Locked : Mood::Thinking;
}

void HuntScene::draw(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const bool opened = phase_ == Phase::Opened;
    draw_door(canvas);
    if (guesses_.empty())
        canvas.text(text("hunt.title"), {safe_area.centre().x, 546}, neon(theme::heading, theme::player));
    draw_guesses(canvas);
    draw_hunt_score(canvas, text, shown_.score());
    draw_face(canvas, oracle_id, mood(), hunter_face.moved({0, canvas.look().reduced_motion ? 0 : 8 * nod_}));
    preload_moods(canvas, oracle_id, hunter_face);
    draw_hunt_legend(canvas, text, opened ? std::max(plan_shown_, 0.01F) : 0);
    draw_catch_rate(canvas, text, shown_.totals, {988, 370, 252, 106});
    if (!proof_shown_)
        draw_hunt_grid(canvas, board());
    else if (opened)
        draw_hunt_proof(canvas, text, round_);
    else
        draw_sealed_proof(canvas, text, shown_.sealed_hash);
    draw_words(canvas);
    draw_hunt_bar(canvas, board());
}

void HuntScene::draw_door(Canvas& canvas) const {
    VaultView safe;
    safe.terms.attempts = hunt_guesses;
    for (const int guess : guesses_)
        safe.attempts.push_back({.guess = guess, .answer = hunt_answer(guess, round_.secret)});
    SafeLook look = entry_.look(theme::player);
    look.door = "vault/door_hunt";
    look.dial_degrees += hunter_dial_.value();
    if (phase_ == Phase::Opened) {
        look.readout_color = theme::player;
    } else if (!guesses_.empty()) {
        look.readout = std::to_string(guesses_.back());
        look.readout_color = theme::machine;
    }
    door_.draw(canvas, safe, look);
}

// Lists the guesses in order under the safe, each with the answer that the Oracle heard.
void HuntScene::draw_guesses(Canvas& canvas) const {
    for (int index = 0; index < std::ssize(guesses_); ++index) {
        const Rect card{48 + 94 * real(index), 516, 86, 62};
        const Answer answer = hunt_answer(guesses_[index], round_.secret);
        canvas.panel(card, {.border = answer == Answer::Hit ? theme::gold : theme::machine, .radius = 8});
        canvas.text("#" + std::to_string(index + 1), card.centre() - Vec2{0, 14},
                    cramped(caption(theme::muted, Align::Centre)));
        draw_with_icon(canvas, icon_of(answer), std::to_string(guesses_[index]), card.centre() + Vec2{0, 13},
                       cramped(heavy(theme::small, theme::ink, Align::Centre)));
    }
}

void HuntScene::draw_words(Canvas& canvas) const {
    const Catalogue& text = context.text;
    std::string headline = text(refused_ ? "hunt.refused" : "hunt.pick");
    std::string detail;
    Color color = refused_ ? theme::draw : theme::player;
    if (phase_ == Phase::Opened) {
        const bool caught = round_.caught();
        headline = text(caught ? "hunt.caught" : "hunt.escaped", {{"number", round_.secret}});
        detail = bet_text(text, shown_.hunches, shown_.remark);
        color = caught ? theme::machine : theme::player;
    } else if (!guesses_.empty()) {
        const int guess = guesses_.back();
        headline = text.in("hunt.answer", id_of(hunt_answer(guess, round_.secret)), {{"guess", guess}});
        detail = text("hunt.guess", {{"number", static_cast<int>(guesses_.size())}, {"of", hunt_guesses}});
        color = theme::machine;
    } else if (phase_ != Phase::Picking) {
        headline = text("hunt.begins");
        color = theme::machine;
    }
    canvas.panel(hunt_words, {});
    const Layer layer(canvas, {.opacity = words_shown_});
    const float width = hunt_words.w - 40;
    draw_fitted(canvas, headline, {hunt_words.x + 20, hunt_words.y + 23}, width,
                cramped(neon(30, color, Align::Left)));
    if (detail.empty()) {
        draw_briefing(canvas);
        return;
    }
    draw_paragraph(canvas, detail, {hunt_words.x + 20, hunt_words.y + 40, width, 56}, caption(theme::ink));
}

// Says how the Oracle hunts. Under that is the goal as a match starts, and later the habit that it watches.
void HuntScene::draw_briefing(Canvas& canvas) const {
    const Catalogue& text = context.text;
    const Vec2 at{hunt_words.x + 20, hunt_words.y + 54};
    canvas.text(text("hunt.hears", {{"reach", HuntPlan::size}}), at, cramped(caption(theme::ink)));
    const Vec2 below = at + Vec2{0, 27};
    if (shown_.watched && !shown_.match.empty())
        draw_with_icon(canvas, "eye", watching_text(text, *shown_.watched), below,
                       cramped(caption(theme::gold)));
    else
        canvas.text(
            text("hunt.rule", {{"holds", HuntScore::holds_to_win}, {"cracks", HuntScore::cracks_to_lose}}),
            below, cramped(caption(theme::ink)));
}

}  // namespace sg
