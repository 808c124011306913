#include "scenes/duel/match_result_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect result_panel{190, 112, 900, 496};

// Returns the player's result. A match that was stopped early, like any endless match, counts as a draw.
Outcome outcome_of(const Match& match) {
    if (!match.winner()) return Outcome::Draw;
    return match.winner() == Side::Player ? Outcome::Win : Outcome::Loss;
}

}  // namespace

MatchResultScene::MatchResultScene(const Context& ctx, LiveDuel& duel)
    : MenuScreen(ctx, {690, 262, 368, 56}), duel_(duel), match_(duel.match()) {
    menu.set_items(items());
    tweens().move("grown", grown_, {.seconds = 0.6F});
    if (!match_.winner()) return;
    const bool won = match_.winner() == Side::Player;
    context.audio.play(won ? Sound::MatchWon : Sound::MatchLost);
    context.haptics.rumble(0.7F, 0.4F);
    if (won) fire_confetti(entities(), context.cosmetic);
}

std::vector<MenuItem> MatchResultScene::items() const {
    const auto rematch = [this] {
        duel_.start_match(duel_.match().format);
        context.navigator.close();
    };
    std::vector<MenuItem> items{{"menu.rematch", "rematch", rematch},
                                go_item(context, "menu.change_opponent", "duel", route::DuelSetup{}),
                                open_item(context, "menu.records", "chart", route::Records{}),
                                title_item(context)};
    if (match_.opponent == oracle_id) {
        items[2] = open_item(context, "menu.tells", "eye", route::Records{RecordsTab::Tells});
    } else if (match_.climbs_ladder()) {
        items[1] = {"menu.next_rung", "up", [this, next = cycled(opponent_ids(), match_.opponent, 1)] {
                        duel_.switch_opponent(next);
                        context.navigator.go(route::DuelSetup{});
                    }};
        std::swap(items[0], items[1]);
    }
    if (const Streak* streak = duel_.streak_to_sign())
        items.insert(items.begin() + 1, open_item(context, "menu.sign", "pen", route::Initials{streak->id}));
    return items;
}

std::vector<Hint> MatchResultScene::hints() const {
    if (context.input.pad_in_use()) return {{Action::Confirm, "hint.select"}};
    return {{Action::Confirm, "hint.select"}, {Action::Back, "menu.title"}};
}

void MatchResultScene::handle(const Input& input) {
    // Ignore Back on a pad. That button also throws scissors, and a fast player may still be pressing it.
    if (input.action == Action::Back && input.from.kind != Controller::Kind::Pad)
        context.go_back_to(route::Title{});
    else
        menu.handle(input);
}

void MatchResultScene::animate() {
    const Streak* streak = duel_.streak_to_sign();
    const int length = streak != nullptr ? streak->length : 0;
    if (std::exchange(streak_to_sign_, length) != length) menu.set_items(items());
    menu.step();
}

void MatchResultScene::draw(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const Color color = std::array{theme::gold, theme::machine, theme::player}[index_of(outcome)];
    canvas.panel(result_panel, dialog_panel(color));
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
    menu.draw(canvas);
}

void MatchResultScene::draw_summary(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const auto counted = [&](int number) { return rounded(real(number) * grown_); };
    const auto [won, lost] = match_.score;
    const Tally tally{won, lost, match_.rounds - won - lost};
    draw_face(canvas, match_.opponent, std::array{Mood::Rattled, Mood::Smug, Mood::Locked}[index_of(outcome)],
              {222, 258, 210, 210});
    canvas.text(score_text({counted(won), counted(lost)}), {556, 300},
                heavy(match_.rounds < 100 ? theme::banner : theme::heading, theme::ink, Align::Centre));
    for (const Outcome each : all_outcomes)
        draw_with_icon(canvas, id_of(each),
                       context.text.in("count", id_of(each), {{"count", counted(tally.count(each))}}),
                       {486, 366 + 36 * real(index_of(each))}, plain(color_of(each)));
    const Rect bubble{222, 486, 440, 88};
    canvas.panel(bubble, {.border = theme::machine});
    draw_paragraph(canvas, context.text.in("opponent.after_" + std::string(id_of(outcome)), match_.opponent),
                   bubble.grown(-14), caption(theme::ink, Align::Centre));
}

}  // namespace sg
