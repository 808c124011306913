#include "lab/gauntlet/lookahead.hpp"

#include <limits>

#include "lab/gauntlet/outlook.hpp"

namespace sg::lab {
namespace {

constexpr int rounds_ahead = 3;
constexpr int routine_period = 3;
constexpr double not_allowed = -std::numeric_limits<double>::infinity();
// In health. Of two plans that end alike, the one that does its damage sooner is safer.
constexpr double worth_of_haste = 0.01;

using ThrowValues = std::array<double, 3>;

// A state of the fight that may come about.
struct Line {
    gauntlet::Hero hero;
    gauntlet::Fight fight;
    Cards cards;

    bool over() const { return hero.health == 0 || fight.foe.health == 0; }
};

class Lookahead {
public:
    Lookahead(const gauntlet::Content& content, const Line& now, PlayStyle::Kind kind)
        : content_(content), outlook_(content, now.hero, now.fight), kind_(kind) {}

    // Returns the value of each throw, with the best play in the rounds after it.
    ThrowValues throw_values(const Line& line, int rounds) {
        const std::array<Prospect, 3> theirs = prospects(content_, line.fight, line.cards);
        const std::array<bool, 3> allowed = allowed_throws(line, theirs);
        ThrowValues values{};
        for (int mine = 0; mine < 3; ++mine) {
            if (!allowed[mine]) values[mine] = not_allowed;
            for (int other = 0; other < 3 && allowed[mine]; ++other)
                if (theirs[other].chance > 0)
                    values[mine] +=
                        theirs[other].chance * value_after(line, {all_throws[mine], all_throws[other]},
                                                           theirs[other].cards, rounds - 1);
        }
        return values;
    }

    // Returns the value of calling the first of the possible cards.
    double call_value(const Line& line) {
        const int card = first_card(line.cards);
        const double chance = 1.0 / static_cast<double>(line.cards.count());
        double value = 0;
        for (const bool right : {true, false}) {
            Line next = line;
            next.cards = right ? Cards().set(card) : next.cards.reset(card);
            const bool new_form = call(content_, next.hero, next.fight, card, right).new_form;
            value += (right ? chance : 1 - chance) * best_value(next, new_form ? 0 : rounds_ahead);
        }
        return value;
    }

    // Makes the call if it is certain, and arms a special if no better stake is in sight.
    double best_value(Line& line, int rounds) {
        gauntlet::Fight& fight = line.fight;
        if (!line.over() && fight.can_call() && line.cards.count() == 1 &&
            call(content_, line.hero, fight, first_card(line.cards), true).new_form)
            rounds = 0;
        if (rounds == 0 || line.over()) return outlook_.value(line.hero, fight, line.cards);
        const auto dealt = [&](gauntlet::Stake stake) { return content_.balance.terms_of(stake).dealt; };
        const bool waits = std::ranges::any_of(
            fight.track, [&](gauntlet::Stake later) { return dealt(later) > dealt(fight.stake()); });
        fight.armed = waits ? std::nullopt : strongest_special(content_, line.hero);
        return std::ranges::max(throw_values(line, rounds));
    }

    ThrowValues win_chances(const Line& line, const std::array<Prospect, 3>& theirs) const {
        ThrowValues chances{};
        for (const Throw mine : all_throws)
            for (const Throw other : all_throws) {
                const double chance = theirs[index_of(other)].chance;
                if (chance > 0 && mine != line.fight.confiscated &&
                    forecast(content_, line.hero, line.fight, {mine, other}).outcome == Outcome::Win)
                    chances[index_of(mine)] += chance;
            }
        return chances;
    }

private:
    std::array<bool, 3> allowed_throws(const Line& line, const std::array<Prospect, 3>& theirs) const {
        std::array allowed{true, true, true};
        if (line.fight.confiscated) allowed[index_of(*line.fight.confiscated)] = false;
        const bool takes = kind_ == PlayStyle::Kind::Reader;
        const bool gives = kind_ == PlayStyle::Kind::Routine && line.fight.round() % routine_period == 0;
        if (!takes && !gives) return allowed;

        const ThrowValues chances = win_chances(line, theirs);
        const double most = std::ranges::max(chances);
        // Once it knows the habit, the reader goes for the likeliest win.
        const double enough = line.cards.count() == 1 && most > 0 ? most - 0.001 : 0.999;
        std::array<bool, 3> wanted{};
        for (int mine = 0; mine < 3; ++mine)
            wanted[mine] = allowed[mine] && (takes ? chances[mine] > enough : chances[mine] < most);
        return std::ranges::count(wanted, true) > 0 ? wanted : allowed;
    }

    double value_after(const Line& line, Exchange throws, Cards cards, int rounds) {
        Line& next = lines_[rounds];
        next = line;
        next.cards = cards;
        gauntlet::Fight& fight = next.fight;
        const gauntlet::BlowReport report = strike(content_, next.hero, fight, throws, false);
        if (report.ends_habit()) {
            next.cards = Cards((1U << fight.suspects.size()) - 1);
            if (cards.count() == 1 && !report.new_form && next.cards.count() > 1) next.cards &= ~cards;
        }
        // The next hints are not known yet. Any sign will do, since it will be seen before the throw.
        fight.ruled_out.reset();
        if (fight.sign) fight.sign = shifted(*fight.sign, 1);
        if (fight.prophecy) fight.prophecy = throws.player;
        // A later form's cards are not on show yet, and no plan can be made without a prophecy.
        const bool blind = report.new_form || !habit_says(content_, fight, fight.suspects.front().habit);
        return best_value(next, blind ? 0 : rounds) +
               worth_of_haste * report.blow.dealt / fight.foe.max_health;
    }

    const gauntlet::Content& content_;
    Outlook outlook_;
    PlayStyle::Kind kind_;
    std::array<Line, rounds_ahead> lines_;  // one for each depth, so that their memory is used again
};

// Returns the call or the gadget that is worth more than throwing at once, if there is one.
std::optional<gauntlet::Move> better_first_move(const gauntlet::Content& content, Lookahead& search,
                                                const Line& now, double best) {
    std::optional<gauntlet::Move> move;
    const auto consider = [&](gauntlet::Move other, double value) {
        if (value > best) move = other;
        best = std::max(best, value);
    };
    // A long shot is searched only if a wrong call is cheap.
    if (now.fight.can_call() &&
        (now.cards.count() == 2 || forecast_call(content, now.hero, now.fight, false).taken <
                                       enemy_blow(content, now.fight, gauntlet::Stake::Plain)))
        consider({gauntlet::Move::Kind::Call, first_card(now.cards)}, search.call_value(now));
    for (int gadget = 0; gadget < std::ssize(gauntlet::all_gadgets); ++gadget) {
        if (!can_use(now.fight, gadget)) continue;
        // What a peek will show cannot be searched. It is worth most while least is known.
        if (gauntlet::all_gadgets[gadget] == gauntlet::Rule::Peek) {
            if (now.cards.count() > 2 || now.fight.exposed)
                return gauntlet::Move{gauntlet::Move::Kind::Use, gadget};
            continue;
        }
        Line next = now;
        use(next.fight, gadget);
        next.fight.ruled_out.reset();  // a swap with a feint changes the enemy's throw
        consider({gauntlet::Move::Kind::Use, gadget}, search.best_value(next, rounds_ahead));
    }
    return move;
}

std::optional<SureRound> sure_round(const gauntlet::Content& content, const Lookahead& search,
                                    const Line& now, ThrowValues values, Throw thrown) {
    const std::array<Prospect, 3> theirs = prospects(content, now.fight, now.cards);
    if (std::ranges::count(theirs, 0.0, &Prospect::chance) != 2) return std::nullopt;
    const ThrowValues wins = search.win_chances(now, theirs);
    if (std::ranges::max(wins) == 0) return std::nullopt;
    std::ranges::sort(values);
    return SureRound{now.fight.stake(), wins[index_of(thrown)] == 0,
                     10 * (values[2] - values[1]) < enemy_blow(content, now.fight, gauntlet::Stake::Plain)};
}

}  // namespace

Plan plan_round(const gauntlet::Content& content, const gauntlet::Hero& hero, const gauntlet::Fight& fight,
                PlayStyle::Kind kind) {
    Line now{hero, fight, possible_cards(content, fight)};
    if (fight.can_call() && now.cards.count() == 1)
        return {.first = gauntlet::Move{gauntlet::Move::Kind::Call, first_card(now.cards)}};

    Lookahead search(content, now, kind);
    Plan plan{.armed = strongest_special(content, hero)};
    now.fight.armed = plan.armed;
    ThrowValues values = search.throw_values(now, rounds_ahead);
    if (plan.armed) {
        now.fight.armed.reset();
        const ThrowValues unarmed = search.throw_values(now, rounds_ahead);
        if (std::ranges::max(unarmed) > std::ranges::max(values)) plan.armed.reset();
        for (int mine = 0; mine < 3; ++mine) values[mine] = std::max(values[mine], unarmed[mine]);
    }
    const auto best = std::ranges::max_element(values) - values.begin();
    plan.thrown = all_throws[best];
    plan.first = better_first_move(content, search, now, values[best]);
    plan.sure = sure_round(content, search, now, values, plan.thrown);
    return plan;
}

}  // namespace sg::lab
