#include "scenes/gauntlet/fight/fight_layout.hpp"

namespace sg::gauntlet {

namespace fight_area {
namespace {

constexpr Rect timeline_room{24, 318, 908, 132};
constexpr float row_label_width = 56;
constexpr float past_width = 70;
constexpr float unknown_width = 88;
constexpr float stake_width = 132;

}  // namespace

Rect habit(const Fight& fight, int suspect) {
    const float pitch = 286 / real(std::max<std::size_t>(4, fight.suspects.size()));
    return {948, 386 + pitch * real(suspect), 308, pitch - 4};
}

Rect notch(const Form& form) {
    return {foe_health.x + 2.5F + (foe_health.w - 8) * real(form.from_health) / 100, foe_health.y, 3, 7};
}

Rect mark(const Form& form) {
    const float leftmost = form.effects.empty() ? 0 : rule.right() + 17;
    return Rect::around({std::max(notch(form).centre().x, leftmost), foe_health.bottom() + 7}, 30, 20);
}

Rect skill(int slot) {
    if (slot < Content::first_special) return {24 + 306 * real(slot), 516, 296, 152};
    return {24, 166 + 50 * real(slot - Content::first_special), 204, 46};
}

Rect trick(int slot) {
    const Rect card = skill(slot);
    return {card.x + 84, card.y + 5, card.w - 90, 31};
}

Rect gadget(int gadget) {
    return {234, 166 + 37.5F * real(gadget), 58, 34};
}

Rect relic(int position) {
    constexpr int a_row = 10;
    const int row = position / a_row;
    return {24 + 35 * real(position % a_row), 94 + 35 * real(row), 34, 34};
}

Rect tell(Tell tell) {
    return {tell == Tell::RuledOut ? 388.0F : 664.0F, 280, 268, 34};
}

std::vector<Rect> chips(const HeldSkill& held, int slot) {
    const Rect card = skill(slot);
    const float room = card.w - 12;
    const float square = room / HeldSkill::most_affixes - 2;
    // A chip is wide enough to show its count only if it ends within `horizon` rounds.
    const auto width = [&](const Attached& attached, int horizon) {
        if (!attached.timed() || attached.rounds > horizon) return square;
        return chip_height + 5 + 16 * real(std::to_string(attached.rounds).size());
    };
    int horizon = 0;
    for (const Attached& last : held.affixes) {
        float wanted = 0;
        for (const Attached& attached : held.affixes) wanted += width(attached, last.rounds) + 2;
        if (last.timed() && wanted <= room) horizon = std::max(horizon, last.rounds);
    }
    std::vector<Rect> areas;
    float left = card.x + 7;
    for (const Attached& attached : held.affixes) {
        areas.push_back({left, card.bottom() - chip_height - 3, width(attached, horizon), chip_height});
        left += areas.back().w + 2;
    }
    return areas;
}

Timeline::Timeline(const RunContext& run) : round_(run.view.fight.seen()) {
    const Fight& fight = run.view.fight;
    if (fight.parts != Parts::Habit)
        places = std::max(run.content.balance.track, static_cast<int>(fight.track.size()));
    ahead_width_ = places > 3 ? 68 : 106;
    const float now_width = unknown_width + (places > 0 ? stake_width : 24);
    const float fixed = row_label_width + now_width + ahead_width_ * real(std::max(0, places - 1));
    past_cells = std::max(1, static_cast<int>((timeline_room.w - fixed) / past_width));
    whole = timeline_room;
    now = {whole.right() - (fixed - row_label_width), whole.y, now_width, whole.h};
    // Even under amnesia the warm-ups are shown once, since a habit may look back at them.
    const bool forgets = has_rule(run, Rule::Amnesia) && !fight.rounds().empty();
    first_shown = std::max(0, round_ - (forgets ? 1 : past_cells));
}

Rect Timeline::past(int round) const {
    return {now.x - past_width * real(round_ - round), now.y + 4, past_width, now.h - 8};
}

Rect Timeline::stake(int place) const {
    if (place == 0) return {now.x + unknown_width, now.y + 4, stake_width - 4, now.h - 8};
    return {now.right() + ahead_width_ * real(place - 1), now.y + 4, ahead_width_ - 2, now.h - 8};
}

}  // namespace fight_area

namespace {

void add_enemy_targets(std::vector<PlacedTarget>& all, const RunContext& run) {
    using enum Target::Kind;
    const Fight& fight = run.view.fight;
    for (int suspect = 0; suspect < std::ssize(fight.suspects); ++suspect)
        all.push_back({{Habit, suspect}, fight_area::habit(fight, suspect)});
    const std::vector<Form>& forms = run.content.enemies[fight.foe.enemy].forms;
    for (int form = fight.foe.form + 1; form < std::ssize(forms); ++form)
        all.push_back({{Mark, form}, fight_area::mark(forms[form])});
    if (fight.foe.armour > 0) all.push_back({{Armour}, fight_area::armour});
    if (fight.parts == Parts::All || fight.fury > 0) all.push_back({{Fury}, fight_area::fury});
    if (fight.parts == Parts::All) {
        all.push_back({{Clock}, fight_area::clock});
        all.push_back({{Meter}, fight_area::meter});
    }
    if (!enemy_rules(run).empty()) all.push_back({{Rule}, fight_area::rule});
    for (const auto tell : {gauntlet::Tell::Sign, gauntlet::Tell::Prophecy, gauntlet::Tell::RuledOut})
        if (told(fight, tell)) all.push_back({{Tell, static_cast<int>(tell)}, fight_area::tell(tell)});

    const fight_area::Timeline timeline(run);
    for (int round = timeline.first_shown; round < fight.seen(); ++round) {
        const Rect cell = timeline.past(round);
        constexpr float heading = 30;  // left out, because the warm-up's is wider than its cell
        all.push_back({{Past, round}, {cell.x, cell.y + heading, cell.w, cell.h - heading}});
    }
    for (int place = 0; place < std::ssize(fight.track); ++place)
        all.push_back({{Stake, place}, timeline.stake(place)});
}

void add_hero_targets(std::vector<PlacedTarget>& all, const RunContext& run) {
    using enum Target::Kind;
    const Hero& hero = run.view.hero;
    for (int slot = 0; slot < std::ssize(hero.skills); ++slot) {
        const bool special = hero.skills[slot].is_special();
        all.push_back({{special ? Special : Throw, slot}, fight_area::skill(slot)});
        if (special) continue;
        if (run.view.fight.tricks) all.push_back({{Trick, slot}, fight_area::trick(slot)});
        int position = 0;
        for (const Rect area : fight_area::chips(hero.skills[slot], slot))
            all.push_back({{Chip, position++, slot}, area});
    }
    int row = 0;
    for (int gadget = 0; gadget < std::ssize(all_gadgets); ++gadget)
        if (has_rule(run, all_gadgets[gadget])) all.push_back({{Gadget, gadget}, fight_area::gadget(row++)});
    for (int position = 0; position < std::ssize(hero.relics); ++position)
        all.push_back({{Relic, position}, fight_area::relic(position)});
}

}  // namespace

std::vector<PlacedTarget> targets_of(const RunContext& run) {
    std::vector<PlacedTarget> all;
    add_enemy_targets(all, run);
    add_hero_targets(all, run);
    return all;
}

}  // namespace sg::gauntlet
