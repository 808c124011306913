#include "scenes/duel/match_result_scene.hpp"

#include "core/opponents/roster.hpp"
#include "scenes/duel/pattern_words.hpp"
#include "scenes/duel/rival_words.hpp"
#include "scenes/hands/duel_art.hpp"
#include "scenes/widgets/particles.hpp"

namespace sg {
namespace {

constexpr Rect result_panel{24, 10, 1232, 656};
constexpr Rect recap_area{44, 124, 840, 460};
constexpr Rect remark_box{902, 196, 334, 162};
constexpr Rect corner_box{44, 590, 840, 66};

// Returns the player's result. A match that was stopped early, like any endless match, counts as a draw.
Outcome outcome_of(const Match& match) {
    if (!match.winner()) return Outcome::Draw;
    return match.winner() == Side::Player ? Outcome::Win : Outcome::Loss;
}

const char* victory_line(const Match& match) {
    if (match.crown_locked) return "result.crown_waits";
    return match.tops_ladder() ? "result.champion" : "result.ladder";
}

}  // namespace

MatchResultScene::MatchResultScene(const Context& ctx, LiveDuel& duel, const Records& records)
    : MenuScreen(ctx, {902, 366, 334, 52}),
      duel_(duel),
      match_(duel.match()),
      recap_(ctx, recap_of(match_, duel.match_rounds(), duel.match_readings(), *duel.rules()), duel.rules()),
      has_tells_(!records.tells(*duel.rules()).habits.empty()) {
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
        if (has_tells_) items[2] = open_item(context, "menu.tells", "eye", route::Records{RecordsTab::Tells});
        if (match_.crown_locked) items[1] = go_item(context, "setup.heading", "up", route::DuelSetup{});
    } else if (match_.climbs_ladder()) {
        items[1] = {"menu.next_rung", "up", [this, next = rival_above(match_.opponent)] {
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
    menu.fit_into(290);
    menu.step();
    recap_.step();
}

void MatchResultScene::draw(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const Color color = std::array{theme::gold, theme::machine, theme::player}[index_of(outcome)];
    canvas.panel(result_panel, dialog_panel(color));
    canvas.text(context.text.in("result.heading", id_of(outcome)), {recap_area.x + 8, 54},
                neon(theme::heading + 8, color, Align::Left));

    std::string line =
        context.text("result.against", {{"format", context.text.in("format", id_of(match_.format))},
                                        {"opponent", opponent_name(context.text, match_.opponent)}});
    if (match_.custom) line = context.text("result.custom");
    if (streak_to_sign_ > 0) line = context.text("result.streak", {{"count", streak_to_sign_}});
    if (match_.beats_rival())
        line =
            context.text(victory_line(match_), {{"opponent", opponent_name(context.text, match_.opponent)}});
    draw_fitted(canvas, line, {recap_area.x + 8, 103}, recap_area.w,
                plain(streak_to_sign_ > 0 || match_.beats_rival() ? theme::gold : theme::muted));
    draw_summary(canvas);
    recap_.draw(canvas, match_.winner() ? recap_area
                                        : Rect{recap_area.x, recap_area.y, recap_area.w,
                                               corner_box.bottom() - recap_area.y});
    draw_hint_or_lesson(canvas, context.text, match_, corner_box);
    menu.draw(canvas);
}

void MatchResultScene::draw_summary(Canvas& canvas) const {
    const Outcome outcome = outcome_of(match_);
    const auto counted = [&](int number) { return rounded(real(number) * grown_); };
    const auto [won, lost] = match_.score;
    // A raised round scores several points, so the score is not a count of rounds.
    const auto rounds_with = [&](Outcome each) {
        return static_cast<int>(std::ranges::count(duel_.match_rounds(), each, &Round::outcome));
    };
    draw_face(canvas, match_.opponent, std::array{Mood::Rattled, Mood::Smug, Mood::Locked}[index_of(outcome)],
              {896, 22, 170, 170});
    canvas.text(score_text({counted(won), counted(lost)}), {recap_area.right() - 8, 54},
                heavy(theme::heading + 8, theme::ink, Align::Right));
    for (const Outcome each : all_outcomes)
        draw_with_icon(canvas, id_of(each),
                       context.text.in("count", id_of(each), {{"count", counted(rounds_with(each))}}),
                       {1072, 78 + 38 * real(index_of(each))}, caption(color_of(each)));
    canvas.panel(remark_box, {.border = theme::machine});
    draw_paragraph(canvas, remark(), remark_box.grown(-8), caption(theme::ink, Align::Centre));
}

// This screen hides the reason for the last round, so the rival repeats it, unless the recap does.
std::string MatchResultScene::remark() const {
    const auto last = duel_.match_readings().find(match_.rounds);
    if (last != duel_.match_readings().end() && !recap_.explains(match_.rounds))
        return in_round(
            context.text, match_.rounds,
            describe(context.text, last->second, duel_.match_rounds().back().throws.machine, *duel_.rules()));
    return context.text.in("opponent.after_" + std::string(id_of(outcome_of(match_))), match_.opponent);
}

}  // namespace sg
