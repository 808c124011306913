#include "store/rules/rule_set_words.hpp"

#include <algorithm>

#include "core/settings.hpp"
#include "store/files/plain_words.hpp"
#include "store/files/typed_name.hpp"

namespace sg {
namespace {

// Chinese, Japanese and Korean start at U+3000. Their words are joined without spaces.
bool starts_with_cjk(std::string_view text) {
    return !text.empty() && code_points(text).front() >= 0x3000;
}

bool mentions(std::string_view text, std::string_view name) {
    const std::string edge = starts_with_cjk(name) ? "" : "-";
    return ('-' + id_from(text) + '-').find(edge + id_from(name) + edge) != std::string::npos;
}

std::string joined(const std::string& first, const std::string& second) {
    return first + (starts_with_cjk(first) && starts_with_cjk(second) ? "" : " ") + second;
}

std::string sentence_from(const std::string& text, const std::string& winner, const std::string& loser) {
    if (!mentions(text, loser)) return joined(joined(winner, text), loser);
    return mentions(text, winner) ? text : joined(winner, text);
}

}  // namespace

std::string read_shown_text(const TomlField& field, std::size_t longest) {
    std::string text = field.as_typed();
    if (has_control_letter(text)) field.fail("control_character");
    if (letter_count(text) > longest) field.fail("too_long", {{"most", std::to_string(longest)}});
    return text;
}

Wording read_wording(const TomlField& field, std::size_t longest) {
    Wording wording;
    const auto add = [&](std::string_view language, const TomlField& typed) {
        if (std::string text = read_shown_text(typed, longest); !text.empty())
            wording.texts.emplace(language, std::move(text));
    };
    if (!field.is_table()) {
        add("en", field);
        return wording;
    }
    const auto languages = std::span(language_choices).subspan(1);  // all but "system"
    std::vector<std::string> keys(languages.size());
    std::ranges::transform(languages, keys.begin(), lowered);
    field.allow_keys({keys.begin(), keys.end()});
    for (const std::string_view language : languages)
        if (const std::optional<TomlField> typed = field.find(lowered(language))) add(language, *typed);
    return wording;
}

Wording capitalised(Wording wording) {
    for (auto& [language, text] : wording.texts)
        if (text.front() >= 'a' && text.front() <= 'z')
            text.front() = static_cast<char>(text.front() - 'a' + 'A');
    return wording;
}

Wording sentences_from(const Wording& texts, const Wording& winner, const Wording& loser) {
    Wording sentences = texts;
    for (auto& [language, text] : sentences.texts)
        text = sentence_from(text, winner.in(language), loser.in(language));
    return capitalised(sentences);
}

}  // namespace sg
