#include "scenes/duel/recap_view.hpp"

#include <algorithm>
#include <cmath>

#include "core/opponents/roster.hpp"
#include "scenes/duel/pattern_words.hpp"
#include "scenes/hands/rule_art.hpp"
#include "scenes/widgets/labels.hpp"

namespace sg {
namespace {

constexpr float seconds_between_moments = 0.18F;
// A row's fists pump for this long before they open.
constexpr float replay_seconds = 0.36F;

// Returns the left part of a row, which holds its picture. It grows with the row.
Rect recap_picture(Rect row) {
    return {row.x + 4, row.y, std::clamp(row.h * 1.7F, 172.0F, 340.0F), row.h};
}

std::string_view moment_id(Moment::Kind kind) {
    return std::array<std::string_view, 6>{
        "call", "fooled", "rival_run", "player_run", "raise", "decider"}[static_cast<std::size_t>(kind)];
}

void draw_recap_words(Canvas& canvas, Rect row, std::string_view title, Color color, std::string_view words) {
    const float x = recap_picture(row).right() + 8;
    const bool tall = row.h > 130;
    const float top = tall ? row.centre().y - 64 : row.y;
    const float title_height = tall ? 36 : 29;
    const float width = row.right() - x - 8;
    draw_fitted(canvas, title, {x, top + 17}, width,
                cramped(heavy(tall ? theme::body : theme::small, color)));
    draw_paragraph(canvas, words, {x, top + title_height, width, std::min(row.h, 136.0F) - title_height - 2},
                   tall ? plain() : caption(theme::ink));
}

}  // namespace

bool RecapView::explains(int round) const {
    return std::ranges::any_of(recap_.moments, [round](const Moment& moment) {
        return moment.round.number == round && moment.kind <= Moment::Kind::Fooled;
    });
}

std::string RecapView::sentence(const Moment& moment) const {
    const Catalogue& text = context_.text;
    const Exchange throws = moment.round.throws;
    const auto named = [&](Throw thrown) { return throw_words(text, *rules_, "cue.throw", thrown); };
    switch (moment.kind) {
        case Moment::Kind::Call:
            return text("recap.call", {{"evidence", describe_evidence(text, moment.reading, *rules_)},
                                       {"throw", named(throws.player)}});
        case Moment::Kind::Fooled:
            return text("recap.fooled", {{"expected", named(moment.reading.expected)},
                                         {"answer", named(throws.machine)},
                                         {"throw", named(throws.player)}});
        default:
            return text.in("recap", moment_id(moment.kind),
                           {{"count", moment.run},
                            {"stake", moment.round.stake},
                            {"opponent", opponent_name(text, moment.round.opponent)},
                            {"sentence", RuleArt(text, *rules_).sentence(throws)}});
    }
}

void RecapView::draw_moment(Canvas& canvas, const Moment& moment, Rect row, float seconds) const {
    const Catalogue& text = context_.text;
    const Round& round = moment.round;
    const Color color = color_of(round.outcome() == Outcome::Win ? Side::Player : Side::Machine);
    canvas.panel(row, {.fill = theme::ground, .border = theme::raised, .radius = 10});
    for (const Side side : {Side::Player, Side::Machine}) {
        const bool player = side == Side::Player;
        const Rect room = recap_picture(row);
        const Rect hand = Rect::around(room.centre() + Vec2{(player ? -0.24F : 0.24F) * room.w, 0},
                                       room.w / 2, room.w * 0.375F);
        if (seconds < replay_seconds)
            draw_hand(canvas, side, Throw::Rock, hand, 22 * std::abs(std::sin(seconds * 17.5F)));
        else
            RuleArt(text, *rules_)
                .draw_hand(canvas, side, player ? round.throws.player : round.throws.machine, hand);
    }
    const std::string title = text(round.stake > 1 ? "recap.raised_title" : "recap.title",
                                   {{"number", round.number},
                                    {"what", text.in("recap.kind", moment_id(moment.kind))},
                                    {"stake", round.stake}});
    draw_recap_words(canvas, row, title, color, sentence(moment));
}

void RecapView::draw_hunch(Canvas& canvas, const Pattern& hunch, Rect row) const {
    canvas.panel(row, {.fill = theme::ground, .border = theme::gold, .radius = 10});
    draw_face(canvas, oracle_id, Mood::Thinking,
              Rect::around(recap_picture(row).centre(), std::min(row.h - 8, 190.0F)));
    draw_recap_words(canvas, row, context_.text("recap.hunch"), theme::gold,
                     describe_hunch(context_.text, hunch, *rules_));
}

void RecapView::draw(Canvas& canvas, Rect area) const {
    constexpr float gap = 4;
    const float rows = real(static_cast<int>(recap_.moments.size())) + (recap_.hunch ? 1.0F : 0.0F);
    if (rows == 0) {
        draw_paragraph(canvas, context_.text("recap.empty"), area, plain(theme::muted, Align::Centre));
        return;
    }
    const float pitch = std::min(268.0F, (area.h + gap) / rows);
    Rect row{area.x, area.y, area.w, pitch - gap};
    float seconds = canvas.look().reduced_motion ? 100 : seconds_;
    for (const Moment& moment : recap_.moments) {
        draw_moment(canvas, moment, row, std::max(0.0F, seconds));
        row.y += pitch;
        seconds -= seconds_between_moments;
    }
    if (recap_.hunch) draw_hunch(canvas, *recap_.hunch, row);
}

}  // namespace sg
