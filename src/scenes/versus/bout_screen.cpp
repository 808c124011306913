#include "scenes/versus/bout_screen.hpp"

namespace sg {
namespace {

// The stakes track pushes the result down, and the hands with it.
RoundShow::Arena arena_for(const Bout& bout) {
    const float room = BeatsChart::room_for_hands(*bout.rules);
    if (bout.stakes.empty()) return {{stage.w / 2, 380}, std::min(0.9F, room)};
    return {{stage.w / 2, 428}, std::min(0.8F, room)};
}

constexpr ResultBanner::Layout banner_under_track{
    {stage.w / 2, 240}, theme::heading, 14, 44, 700, plain(theme::ink, Align::Centre)};

}  // namespace

BoutScreen::BoutScreen(const Context& ctx, const Bout& bout, LocalPlayers players)
    : Screen(ctx),
      bout_(bout),
      players_(players),
      show_(ctx, *this, arena_for(bout), {.pump = [this] { banner_.hide(); }, .finish = [] {}}),
      scoreboard_(ctx, tweens(), players != LocalPlayers::One),
      corners_{{{ctx, *this, shown_, 0}, {ctx, *this, shown_, 1}}},
      banner_(*this, bout.stakes.empty() ? ResultBanner::full_size : banner_under_track),
      buttons_(ctx, bout.rules),
      chart_(ctx.text, bout.rules) {
    restart();
}

void BoutScreen::restart() {
    shown_ = bout_;
    rounds_queued_ = bout_.rounds.size();
    for (SeatCorner& corner : corners_) corner.react(Outcome::Draw);
    show_.reset(bout_.rules);
    scoreboard_.reset(bout_.rules, bout_.format);
    for (std::size_t at = 0; at < bout_.rounds.size(); ++at)
        scoreboard_.add(bout_.rounds[at], bout_.points_of(at));
    const std::array colors = seat_colors(bout_.seats);
    scoreboard_.set_colors(colors);
    for (const int seat : both_seats)
        show_.wear_glove(seat == 0 ? Side::Player : Side::Machine,
                         bout_.seats[seat].look ? std::optional(colors[seat]) : std::nullopt);
    banner_.hide();
}

void BoutScreen::put_result_away() {
    banner_.hide();
    show_.close_hands();
}

std::vector<Hint> BoutScreen::hints() const {
    return {{Action::Pause, "hint.pause"}};
}

TouchNeeds BoutScreen::touch_needs() const {
    TouchNeeds needs{.throws = players_ == LocalPlayers::None ? nullptr : shown_.rules,
                     .arrows = false,
                     .close_up = Rect{170, 0, 940, 600}};
    if (players_ == LocalPlayers::SharedDevice)
        needs.words = context.text("bout.pass", {{"name", shown_.seats[shown_.picked[0] ? 1 : 0].name}});
    return needs;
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
    } else if (seat && thrown && !bout_.picked[*seat] && thrown == bout_.spent(*seat)) {
        context.audio.play(Sound::Deny);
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
    chart_.step();
    if (players_ == LocalPlayers::One) buttons_.step();
}

void BoutScreen::on_impact(Exchange throws) {
    const Outcome outcome = throws.outcome();
    const int winner = outcome == Outcome::Win ? 0 : 1;
    const bool neutral = players_ != LocalPlayers::One && outcome != Outcome::Draw;
    ResultBanner::Message message{std::string(id_of(outcome)), context.text.in("duel.result", id_of(outcome)),
                                  RuleArt(context.text, *shown_.rules).sentence(throws), color_of(outcome)};
    shown_.rounds.push_back(throws);
    const int points = shown_.points_of(shown_.rounds.size() - 1);
    if (neutral)
        message = {"crown", name_in(context.text, shown_, winner), message.sentence,
                   seat_colors(shown_.seats)[winner]};
    if (neutral && !shown_.stakes.empty()) message.headline += "  +" + std::to_string(points);
    if (points > 2) context.audio.play(Sound::Crit);
    banner_.show(message);
    for (SeatCorner& corner : corners_) corner.react(outcome);
    scoreboard_.add(throws, points);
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
    chart_.draw(canvas, Side::Player, legends, scoreboard_.last());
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
        return {*shown_.rules, {theme::margin + 616 * real(seat), 548, 571, 118}, shown_.spent(seat)};
    return {*shown_.rules, {24 + 628 * real(seat), 548, 607, 118}, shown_.spent(seat)};
}

void BoutScreen::draw_controls(Canvas& canvas) const {
    const std::array colors = seat_colors(shown_.seats);
    if (players_ == LocalPlayers::One) buttons_.draw(canvas);
    if (players_ == LocalPlayers::TwoDevices)
        for (const int seat : both_seats) {
            const Layer layer(canvas, {.opacity = shown_.picked[seat] ? 0.35F : 1});
            legend_of(seat).draw(canvas, context, controls(),
                                 context.seating.seats[seat].value_or(Controller{}), colors[seat]);
        }
    if (players_ != LocalPlayers::SharedDevice) return;
    const int turn = shown_.picked[0] ? 1 : 0;
    const Rect other = legend_of(1 - turn).area;
    legend_of(turn).draw(canvas, context, controls(), context.input.in_use(), colors[turn]);
    draw_with_icon(canvas, "pass", context.text("bout.pass", {{"name", shown_.seats[turn].name}}),
                   {other.centre().x, other.bottom() - 26}, heavy(theme::body, colors[turn], Align::Centre));
}

}  // namespace sg
