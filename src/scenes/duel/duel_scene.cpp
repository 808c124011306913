#include "scenes/duel/duel_scene.hpp"

#include "scenes/camera/camera_view.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/menus/pause_rows.hpp"

namespace sg {
namespace {

// The round's result is hidden after this long, so that it is not mistaken for the match's result.
constexpr float result_seconds = 3;

// High and small enough that the hands clear the speech bubble below them, and the chart beside them.
RoundShow::Arena arena_for(const RuleSet& rules) {
    return {{stage.w / 2, 376}, std::min(0.88F, BeatsChart::room_for_hands(rules))};
}

}  // namespace

DuelScene::DuelScene(const Context& ctx, LiveDuel& duel, const Records& records, bool resume)
    : Screen(ctx),
      duel_(duel),
      records_(records),
      show_(ctx, *this, arena_for(*duel.rules()),
            {.pump = [this] { on_pump(); }, .finish = [this] { on_finish(); }}),
      scoreboard_(ctx, tweens()),
      rival_(ctx, duel, *this),
      oracle_(ctx, duel, records, tweens()),
      banner_(*this),
      buttons_(ctx, duel.rules()),
      chart_(ctx.text, duel.rules()),
      hand_(ctx, duel, show_, banner_),
      resuming_(resume) {
    hand_.warn_of_unreadable_gestures();
    scoreboard_.reset(duel_.rules(), duel_.match().format);
    if (!resume) duel_.start_match(duel_.match().format);
    resume_when_saved();
}

// Resuming shows every round of the match, so it waits until the last one is saved.
void DuelScene::resume_when_saved() {
    if (!resuming_ || duel_.saving()) return;
    resuming_ = false;
    duel_.resume_match();
}

void DuelScene::end_ceremony() {
    versus_.dismiss();
    finisher_.stop();
}

void DuelScene::handle(const Input& input) {
    // A rematch and its first throw can arrive in one frame, so handle the rematch first.
    take_events();
    if (resuming_) return;
    if (input.action == Action::Pause || input.action == Action::PadLost) {
        context.pause(pause_menu());
    } else if (seal_.is_pressed(input, buttons_) && !duel_.match().winner()) {
        if (!hand_.counting()) show_.skip();
        context.open(route::SealProof{});
    } else if (const std::optional<Throw> thrown = buttons_.handle(input); thrown && duel_.play(*thrown)) {
        hand_.cancel_count();
        hurried_ = !show_.idle();
        end_ceremony();
        show_.add_throw();
    } else if (input.is_press() && !hand_.counting()) {
        show_.skip();
        end_ceremony();
    }
}

void DuelScene::update() {
    resume_when_saved();
    if (resuming_) return;
    if (const std::optional<Throw> thrown =
            hand_.step(show_.idle() && rival_.locked() && !duel_.match().winner()))
        duel_.play(*thrown);
    if (show_.idle() && duel_.match().winner() && !finisher_.playing()) {
        if (duel_.match().tops_ladder() && !std::exchange(ending_shown_, true))
            context.navigator.open(route::Champion{});
        else
            context.navigator.open(route::MatchResult{});
    }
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
    // A quick player's next throw would come before the hands open, so show the raise at once.
    if (raise_unseen_ && hurried_) show_.skip();
    seal_.step(rival_.locked());
    stake_.step();
    versus_.step();
    finisher_.step();
    show_.clear_centre(stake_.raised() || versus_.showing());
    oracle_.step();
    buttons_.step();
    chart_.step();
    if (show_.idle()) difficulty_.follow(duel_.match());
    if (give_away_.step(show_.idle() || hand_.counting())) show_.close_hands();
}

void DuelScene::take_events() {
    for (const DuelEvent& event : duel_.take_events())
        std::visit([this](const auto& each) { on(each); }, event);
}

void DuelScene::on(const MatchStarted& event) {
    hand_.cancel_count();
    show_.reset(duel_.rules());
    scoreboard_.reset(duel_.rules(), duel_.match().format);
    for (const Round& round : event.rounds) scoreboard_.add(round.throws, round.stake);
    revealed_ = duel_.match();
    raise_unseen_ = ending_shown_ = false;
    end_ceremony();
    if (revealed_.format == Format::Showdown && event.rounds.empty() && !duel_.give_away())
        versus_.show(revealed_.opponent);
    show_stake();
    streak_ = records_.duel().streak;
    oracle_.greet();
    banner_.hide();
    rival_.think();
}

void DuelScene::on(const ThrowRelocked& /*event*/) {
    hand_.cancel_count();
    if (!show_.idle() || duel_.match().winner()) return;
    rival_.think();
    versus_.dismiss();
    show_stake();
}

void DuelScene::on(const RoundSaved& event) {
    raise_unseen_ = event.match.stake > 1;
    show_.add_result({event.round.throws, event.round.outcome(), [this, event] { on_impact(event); }});
}

void DuelScene::on_pump() {
    versus_.dismiss();
    banner_.hide();
    rival_.look_ready();
}

void DuelScene::on_impact(const RoundSaved& saved) {
    const Outcome outcome = saved.round.outcome();
    const std::string sentence = RuleArt(context.text, *duel_.rules()).sentence(saved.round.throws);
    const bool paid_out = saved.round.stake > 1 && outcome != Outcome::Draw;
    const std::string headline = paid_out ? context.text(std::string("showdown.paid.").append(id_of(outcome)),
                                                         {{"stake", saved.round.stake}})
                                          : context.text.in("duel.result", id_of(outcome));
    banner_.show({std::string(id_of(outcome)), headline, sentence, color_of(outcome)});
    revealed_ = saved.match;
    if (saved.match.rounds == duel_.match().rounds) raise_unseen_ = false;
    stake_.settle(outcome, entities());
    scoreboard_.show_stake(1);
    if (revealed_.format == Format::Showdown && revealed_.winner())
        finisher_.prepare(duel_.rules(), saved.round);
    scoreboard_.add(saved.round.throws, saved.round.stake);
    if (std::exchange(streak_, saved.streak) < saved.streak)
        tweens().move("streak_grown", streak_grown_, {.seconds = 0.35F});
    rival_.react(outcome, saved.reading);
    oracle_.add(saved);
    difficulty_.add(saved);

    show_.play_impact(outcome, saved.streak);
}

void DuelScene::on_finish() {
    if (!show_.idle() || !duel_.match().winner()) rival_.lock();
    show_stake();
    if (finisher_.start()) banner_.hide();
}

void DuelScene::show_stake() {
    // With no round in flight, the live match is safe to show, and it includes changes from the overlay.
    if (revealed_.rounds == duel_.match().rounds) revealed_ = duel_.match();
    stake_.show(revealed_);
    scoreboard_.show_stake(revealed_.stake);
    if (!stake_.raised()) return;
    banner_.hide();
    show_.close_hands();
}

void DuelScene::draw(Canvas& canvas) const {
    if (finisher_.playing()) {
        scoreboard_.draw(canvas, difficulty_.custom_note(), false);
        finisher_.draw(canvas);
        return;
    }
    stake_.draw_behind(canvas);
    rival_.draw(canvas);
    if (!revealed_.winner()) seal_.draw(canvas, buttons_);
    show_.draw(canvas, duel_.match().opponent);
    if (hand_.in_use()) draw_camera_view(canvas, context, {24, 118, 204, 196}, hand_.hand_resting());
    scoreboard_.draw(canvas, difficulty_.custom_note());
    draw_streak(canvas);
    difficulty_.draw(canvas, duel_);
    oracle_.draw_meter(canvas);
    {
        const Layer behind_card(canvas, {.opacity = 1 - versus_.opacity()});
        oracle_.draw_words(canvas, buttons_.wheel_shown());
        rival_.draw_taunt(canvas);
    }
    banner_.draw(canvas);
    const Layer layer(canvas, {.opacity = attention()});
    if (!versus_.showing() && buttons_.wheel_shown() < 0.01F)
        chart_.draw(canvas, hand_.in_use() ? Side::Machine : Side::Player, false, scoreboard_.last());
    stake_.draw(canvas, show_.at_rest() && !duel_.give_away());
    versus_.draw(canvas);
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
    const bool classic = duel_.rules()->id == RuleSet::classic_id;
    PauseRow end_match = end_match_row(context.navigator, route::MatchResult{});
    end_match.activate = [&duel = duel_, show_result = end_match.activate] {
        duel.end_match();
        show_result();
    };
    return {
        .end_game = end_match,
        .reference = classic ? records_row(context.navigator) : wheel_row(context.navigator, duel_.rules())};
}

}  // namespace sg
