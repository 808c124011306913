#include "scenes/versus/bout_screen.hpp"

namespace sg {

BoutScreen::BoutScreen(const Context& ctx, const Bout& bout, LocalPlayers players)
    : Screen(ctx),
      bout_(bout),
      players_(players),
      show_(ctx, *this, {{stage.w / 2, 380}, 0.9F}, {.pump = [this] { banner_.hide(); }, .finish = [] {}}),
      scoreboard_(ctx, tweens(), players != LocalPlayers::One),
      corners_{{{ctx, *this, shown_, 0}, {ctx, *this, shown_, 1}}},
      banner_(*this),
      buttons_(ctx, bout.rules) {
    restart();
}

void BoutScreen::restart() {
    shown_ = bout_;
    rounds_queued_ = bout_.rounds.size();
    for (SeatCorner& corner : corners_) corner.react(Outcome::Draw);
    show_.reset(bout_.rules);
    scoreboard_.reset(bout_.rules, bout_.format);
    for (const Exchange throws : bout_.rounds) scoreboard_.add(throws);
    banner_.hide();
}

std::vector<Hint> BoutScreen::hints() const {
    return {{Action::Pause, "hint.pause"}};
}

void BoutScreen::handle(const Input& input) {
    if (players_ == LocalPlayers::TwoDevices) replace_lost_pad(context, input);
    const bool seat_lost = input.action == Action::PadLost &&
                           (players_ != LocalPlayers::TwoDevices || context.seating.seat_of(input.from));
    if (input.action == Action::Pause || seat_lost) {
        context.pause(pause_menu());
        return;
    }
    const std::optional<int> seat = seat_for(input);
    const std::optional<Throw> thrown = throw_made(input);
    if (seat && thrown && pick(*seat, *thrown)) {
        // Use the same sound for every gesture, and no rumble, so that the pick stays secret.
        context.audio.play(Sound::Lock);
        handover_seconds_ = players_ == LocalPlayers::SharedDevice ? 0.6F : 0;
    } else if (input.is_press() && players_ != LocalPlayers::TwoDevices) {
        show_.skip();
    }
}

std::optional<int> BoutScreen::seat_for(const Input& input) const {
    if (players_ == LocalPlayers::TwoDevices) return context.seating.seat_of(input.from);
    if (players_ == LocalPlayers::One) return 0;
    // Ignore a press just after the first player's pick: it is probably their double press.
    if (players_ == LocalPlayers::None || handover_seconds_ > 0) return std::nullopt;
    return bout_.picked[0] ? 1 : 0;
}

std::optional<Throw> BoutScreen::throw_made(const Input& input) {
    if (players_ == LocalPlayers::One) return buttons_.handle(input);
    if (players_ == LocalPlayers::SharedDevice && input.action == Action::Click)
        return legend_of(bout_.picked[0] ? 1 : 0).at(input.pointer);
    return throw_for(input, *shown_.rules);
}

void BoutScreen::animate() {
    handover_seconds_ -= step_seconds;
    if (!closed() && bout_.rules == shown_.rules && bout_.seats == shown_.seats) {
        shown_.picked = bout_.picked;
        for (; rounds_queued_ < bout_.rounds.size(); ++rounds_queued_) {
            const Exchange throws = bout_.rounds[rounds_queued_];
            show_.add_throw();
            show_.add_result({throws, throws.outcome(), [this, throws] { on_impact(throws); }});
        }
    }
    show_.step();
    if (players_ == LocalPlayers::One) buttons_.step();
}

void BoutScreen::on_impact(Exchange throws) {
    const Outcome outcome = throws.outcome();
    const int winner = outcome == Outcome::Win ? 0 : 1;
    const bool neutral = players_ != LocalPlayers::One && outcome != Outcome::Draw;
    ResultBanner::Message message{std::string(id_of(outcome)), context.text.in("duel.result", id_of(outcome)),
                                  RuleArt(context.text, *shown_.rules).sentence(throws), color_of(outcome)};
    if (neutral)
        message = {"crown", name_of(context.text, shown_.seats[winner]), message.sentence,
                   seat_color(winner)};
    banner_.show(message);
    for (SeatCorner& corner : corners_) corner.react(outcome);
    scoreboard_.add(throws);
    shown_.rounds.push_back(throws);
    show_.play_impact(neutral ? Outcome::Win : outcome, 1);
}

void BoutScreen::draw(Canvas& canvas) const {
    show_.draw(canvas, shown_.seats[1].opponent);
    // With a large rule set, the two players' button guides leave no room to show the recent rounds.
    const bool legends = players_ == LocalPlayers::TwoDevices || players_ == LocalPlayers::SharedDevice;
    scoreboard_.draw(canvas, note(), !legends || shown_.rules->size() <= 5);
    for (const int seat : both_seats) corners_[seat].draw(canvas, status_of(seat));
    banner_.draw(canvas);
    const Layer layer(canvas, {.opacity = attention()});
    if (!shown_.winner() && !bout_.forfeited) draw_controls(canvas);
}

std::string BoutScreen::status_of(int seat) const {
    if (players_ == LocalPlayers::None || shown_.winner() || !all_shown()) return "";
    const std::optional<Controller>& controller = context.seating.seats[seat];
    if (players_ == LocalPlayers::TwoDevices && controller && !context.input.is_present(*controller))
        return "bout.no_pad";
    if (shown_.picked[seat]) return "duel.locked";
    if (players_ != LocalPlayers::SharedDevice) return "bout.choosing";
    return seat == (shown_.picked[0] ? 1 : 0) ? "bout.your_turn" : "bout.look_away";
}

SeatLegend BoutScreen::legend_of(int seat) const {
    if (shown_.rules->size() == choices_a_bank)
        return {*shown_.rules, {theme::margin + 616 * real(seat), 548, 571, 118}};
    return {*shown_.rules, {24 + 628 * real(seat), 548, 607, 118}};
}

void BoutScreen::draw_controls(Canvas& canvas) const {
    if (players_ == LocalPlayers::One) buttons_.draw(canvas);
    if (players_ == LocalPlayers::TwoDevices)
        for (const int seat : both_seats) {
            const Layer layer(canvas, {.opacity = shown_.picked[seat] ? 0.35F : 1});
            legend_of(seat).draw(canvas, context, controls(),
                                 context.seating.seats[seat].value_or(Controller{}), seat_color(seat));
        }
    if (players_ != LocalPlayers::SharedDevice) return;
    const int turn = shown_.picked[0] ? 1 : 0;
    const Rect other = legend_of(1 - turn).area;
    legend_of(turn).draw(canvas, context, controls(), context.input.in_use(), seat_color(turn));
    draw_with_icon(canvas, "pass", context.text("bout.pass", {{"name", shown_.seats[turn].name}}),
                   {other.centre().x, other.bottom() - 26},
                   heavy(theme::body, seat_color(turn), Align::Centre));
}

}  // namespace sg
