#include "lab/arena/arena_entrants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "core/opponents/roster.hpp"
#include "lab/sparring/population.hpp"
#include "store/files/plain_words.hpp"

namespace sg::lab {
namespace {

bool answers_to(const Entrant& entrant, std::string_view name) {
    return entrant.id == name || entrant.group == name;
}

Entrant external_entrant(std::string_view given) {
    const std::size_t equals = given.find('=');
    const std::string_view name = given.substr(0, equals);
    const bool named =
        equals != std::string_view::npos && !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
            return std::isalnum(c) || c == '-' || c == '_' || c == '.' || c > 127;
        });
    const std::string command(trimmed(named ? given.substr(equals + 1) : given));
    if (command.empty()) throw std::invalid_argument("--external needs a command");
    std::string id = named ? std::string(name) : command;
    std::ranges::replace(id, '\n', ' ');
    return {.id = id, .group = "external", .command = command, .ranked = true};
}

void mark_entrants(std::vector<Entrant>& entrants, const std::vector<std::string>& names,
                   bool Entrant::* role) {
    for (const std::string& name : names) {
        if (std::ranges::none_of(entrants, [&](const Entrant& entrant) { return answers_to(entrant, name); }))
            throw std::invalid_argument(
                fmt::format("no bot or group is called '{}'; 'arena --list' names them", name));
        for (Entrant& entrant : entrants) entrant.*role = entrant.*role || answers_to(entrant, name);
    }
}

}  // namespace

std::vector<Entrant> shipped_entrants() {
    std::vector<Entrant> entrants;
    for (const std::string& id : opponent_ids())
        entrants.push_back({.id = id, .group = "built-in", .make = [id] { return make_opponent(id); }});
    for (const SparringBot& bot : sparring_population())
        entrants.push_back({.id = bot.id, .group = "sparring", .kind = bot.kind, .make = bot.make});
    return entrants;
}

std::vector<Entrant> line_up(const EntrantChoice& choice) {
    std::vector<Entrant> entrants = shipped_entrants();
    for (const std::string& given : choice.externals) {
        Entrant external = external_entrant(given);
        if (external.id == external.group || std::ranges::any_of(entrants, [&](const Entrant& other) {
                return answers_to(other, external.id);
            }))
            throw std::invalid_argument(fmt::format(
                "the name '{}' is taken; give another with --external NAME=COMMAND", external.id));
        entrants.push_back(std::move(external));
    }
    mark_entrants(entrants, choice.bots, &Entrant::ranked);
    mark_entrants(entrants, choice.against, &Entrant::in_field);
    const bool externals_alone = !choice.externals.empty() && !choice.against.empty();
    if (choice.bots.empty() && !externals_alone)
        mark_entrants(entrants, {"built-in", "sparring"}, &Entrant::ranked);
    if (choice.against.empty())
        for (Entrant& entrant : entrants) entrant.in_field = entrant.ranked;
    std::erase_if(entrants, [](const Entrant& entrant) { return !entrant.ranked && !entrant.in_field; });
    if (entrants.size() < 2)
        throw std::invalid_argument(
            "the arena needs two bots; name more with --bots, --against or --external");
    return entrants;
}

}  // namespace sg::lab
