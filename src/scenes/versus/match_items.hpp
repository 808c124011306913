// Menu rows that several set-up screens share.
#pragma once

#include "scenes/hands/rule_art.hpp"
#include "scenes/versus/entrants.hpp"
#include "scenes/widgets/cycle.hpp"
#include "scenes/widgets/menu.hpp"
#include "session/duel/rule_choice.hpp"

namespace sg {

// Returns a row for choosing the format. `format` and `choices` must outlive the row.
inline MenuItem format_item(const Context& context, std::string label_id, Format& format,
                            std::span<const Format> choices) {
    return {.label_id = std::move(label_id),
            .value = [&] { return context.text.in("format", id_of(format)); },
            .adjust = [&format, choices](int by) { format = cycled(choices, format, by); }};
}

// Returns a row for choosing the rule set. Left and right change it, and Confirm opens the rules screen.
inline MenuItem rules_item(const Context& context, RuleChoice& rule_choice) {
    return {
        .label_id = "rules.heading",
        .activate = [&] { context.navigator.open(route::Rules{.with_people = true}); },
        .value = [&] { return RuleArt(context.text, *rule_choice.current()).name(); },
        .adjust = [&](int by) { rule_choice.choose(cycled(rule_choice.all(), rule_choice.current(), by)); }};
}

// Returns a row that shows a remembered text. Confirm opens the keypad to edit it.
inline MenuItem memo_item(const Context& context, const Memos& memos, std::string label_id, Memo memo) {
    return {.label_id = std::move(label_id),
            .activate = [&context, memo] { context.navigator.open(route::NameEntry{memo}); },
            .value = [&context, &memos, memo] { return remembered_name(context.text, memos, memo); }};
}

}  // namespace sg
