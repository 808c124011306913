#include "scenes/duel/match_result_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/labels.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect result_panel{190, 112, 900, 496};

// A match that was ended early, as an endless one always is, is neither won nor lost.
Outcome outcome_of(const Match& match) {
    if (!match.winner()) return Outcome::Draw;
    return match.winner() == Side::Player ? Outcome::Win : Outcome::Loss;
}

}  // namespace

MatchResultScene::MatchResultScene(const Context& ctx, LiveDuel& duel)
    : Screen(ctx), duel_(duel), match_(duel.match()), menu_(ctx, {690, 262, 368, 56}, items()) {
    tally_ = {match_.score.player, match_.score.machine,
              match_.rounds - match_.score.player - match_.score.machine};
    tweens().move(grown_, {.seconds = 0.6F});
    if (!match_.winner()) return;
    const bool won = match_.winner() == Side::Player;
    context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
    context.haptics.rumble(0.7F, 0.4F);
    if (won) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> MatchResultScene::items() const {
    Navigator& navigator = context.navigator;
    LiveDuel& duel = duel_;
    const auto rematch = [&navigator, &duel] {
        duel.start_match(duel.match().format);
        navigator.close();
    };
    std::vector<MenuItem> items{
        {"menu.rematch", "rematch", rematch},
        {"menu.change_opponent", "duel", [&navigator] { navigator.go(route::DuelSetup{}); }},
        {"menu.records", "chart", [&navigator] { navigator.open(route::Records{}); }},
        {"menu.title", "home", [&navigator] { navigator.go(route::Title{}); }}};
    if (match_.opponent == oracle_id) {
        items[2] = {"menu.tells", "eye", [&navigator] { navigator.open(route::Records{RecordsTab::Tells}); }};
    } else if (match_.climbs_ladder()) {
        items[1] = {"menu.next_rung", "up",
                    [&navigator, &duel, next = cycled(opponent_ids(), match_.opponent, 1)] {
                        duel.switch_opponent(next);
                        navigator.go(route::DuelSetup{});
                    }};
        std::swap(items[0], items[1]);
    }
    if (const Streak* streak = duel.streak_to_sign())
        items.insert(items.begin() + 1, {"menu.sign", "pen", [&navigator, id = streak->id] {
                                             navigator.open(route::Initials{id});
                                         }});
    return items;
}

std::vector<Hint> MatchResultScene::hints() const {
    if (context.input.pad_in_use()) return {{Action::Confirm, "hint.select"}};
    return {{Action::Confirm, "hint.select"}, {Action::Back, "menu.title"}};
}

void MatchResultScene::handle(const Input& input) {
    if (input.action != Action::Back) {
        menu_.handle(input);
    } else if (input.from.kind != Controller::Kind::Pad) {
        // On a pad Back is also scissors, which a fast player may still be pressing.
        context.audio.play(Sound::Back);
        context.navigator.go(route::Title{});
    }
}

void MatchResultScene::animate() {
    const Streak* streak = duel_.streak_to_sign();
    const int length = streak != nullptr ? streak->length : 0;
    if (std::exchange(streak_to_sign_, length) != length) menu_.set_items(items());
    menu_.step();
}

void MatchResultScene::draw(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const Color color = std::array{theme::gold, theme::machine, theme::player}[index_of(outcome)];
    canvas.panel(result_panel, {theme::ground, color, 24, color.faded(0.35F)});
    canvas.text(context.text.in("result.heading", id_of(outcome)), {stage.w / 2, 170},
                neon(theme::banner, color));

    std::string line =
        context.text("result.against", {{"format", context.text.in("format", id_of(match_.format))},
                                        {"opponent", opponent_name(context.text, match_.opponent)}});
    if (match_.custom) line = context.text("result.custom");
    if (streak_to_sign_ > 0) line = context.text("result.streak", {{"count", streak_to_sign_}});
    if (match_.climbs_ladder())
        line = context.text("result.ladder", {{"opponent", opponent_name(context.text, match_.opponent)}});
    canvas.text(
        line, {stage.w / 2, 226},
        plain(streak_to_sign_ > 0 || match_.climbs_ladder() ? theme::gold : theme::muted, Align::Centre));
    draw_summary(canvas);
    menu_.draw(canvas);
}

void MatchResultScene::draw_summary(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const auto counted = [&](int number) { return rounded(real(number) * grown_); };
    draw_face(canvas, match_.opponent, std::array{Mood::Rattled, Mood::Smug, Mood::Locked}[index_of(outcome)],
              {222, 258, 210, 210});
    canvas.text(score_text({counted(match_.score.player), counted(match_.score.machine)}), {556, 300},
                heavy(match_.rounds < 100 ? theme::banner : theme::heading, theme::ink, Align::Centre));
    for (const Outcome each : all_outcomes)
        draw_with_icon(canvas, id_of(each),
                       context.text.in("count", id_of(each), {{"count", counted(tally_.count(each))}}),
                       {486, 366 + 36 * real(index_of(each))}, plain(color_of(each)));
    const Rect bubble{222, 486, 440, 88};
    canvas.panel(bubble, {.border = theme::machine});
    draw_paragraph(canvas, context.text.in("opponent.after_" + std::string(id_of(outcome)), match_.opponent),
                   bubble.grown(-14), caption(theme::ink, Align::Centre));
}

}  // namespace sg
