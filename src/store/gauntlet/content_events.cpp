// Reads events.
#include "store/gauntlet/content_parts.hpp"

namespace sg::gauntlet {
namespace {

constexpr int most_event_choices = 3;
constexpr int most_event_cases = 6;

Prize read_prize(const TomlField& field, const Content& content) {
    field.allow_keys({"coins", "health", "max_health", "upgrades", "relic", "card", "affix"});
    Prize prize{.coins = whole_or_zero(field, "coins", {-999, 999}),
                .health = whole_or_zero(field, "health", {-999, 999}),
                .max_health = whole_or_zero(field, "max_health", {-99, 99}),
                .upgrades = whole_or_zero(field, "upgrades", {0, 9})};
    if (const auto relic = field.find("relic")) prize.relic = relic->choice<Rarity>(rarity_ids);
    if (const auto card = field.find("card")) prize.card = card->choice<Rarity>(rarity_ids);
    if (const auto affix = field.find("affix")) prize.affix = read_throw_affix(*affix, content);
    return prize;
}

void read_cases(const TomlField& entry, Event& event) {
    constexpr auto basis_ids = std::to_array<std::string_view>({"chance", "favourite", "last_throw"});
    if (const auto basis = entry.find("basis")) event.basis = basis->choice<Event::Basis>(basis_ids);
    const std::optional<TomlField> cases = entry.find("cases");
    if (event.basis != Event::Basis::Chance || !cases) {
        if (cases) cases->fail("basis_cases");
        event.cases.resize(event.basis == Event::Basis::Chance ? 1 : all_throws.size());
        return;
    }
    for (const TomlField& field : cases->list(2, most_event_cases)) {
        field.allow_keys({"weight", "tell"});
        event.cases.push_back(
            {field["weight"].whole(1, 100), whole_or_zero(field, "tell", {0, most_event_cases})});
    }
}

Event read_event(const TomlField& entry, const Content& content) {
    entry.allow_keys({"id", "basis", "cases", "choices"});
    Event event{.id = read_new_id(entry, content.events)};
    read_cases(entry, event);
    const int cases = static_cast<int>(event.cases.size());
    for (const TomlField& field : entry["choices"].list(2, most_event_choices)) {
        field.allow_keys({"price", "prize"});
        EventChoice& choice =
            event.choices.emplace_back(EventChoice{whole_or_zero(field, "price", {0, 999})});
        const TomlField prizes = field["prize"];
        for (const TomlField& prize : prizes.is_table() ? std::vector{prizes} : prizes.list(cases, cases))
            choice.prizes.push_back(read_prize(prize, content));
    }
    if (std::ranges::count(event.choices, 0, &EventChoice::price) == 0) entry["choices"].fail("free_choice");
    return event;
}

}  // namespace

void read_events(const TomlField& file, Content& content) {
    file.allow_keys({"event"});
    for (const TomlField& entry : file["event"].list(1, 100))
        content.events.push_back(read_event(entry, content));
}

}  // namespace sg::gauntlet
