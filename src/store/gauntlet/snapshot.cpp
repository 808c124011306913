#include "store/gauntlet/snapshot.hpp"

#include <climits>
#include <nlohmann/json.hpp>

#include "store/files/text_file.hpp"
#include "store/files/toml_fields.hpp"

namespace sg::gauntlet {
namespace {

using Snapshot = nlohmann::json;

// Far above anything that play reaches, and low enough that the score cannot overflow.
constexpr int largest_count = 100'000;

template <class Entry>
Snapshot ids_json(const std::vector<Entry>& entries, const std::vector<int>& indexes) {
    Snapshot ids = Snapshot::array();
    for (const int index : indexes) ids.push_back(entries[index].id);
    return ids;
}

Snapshot hero_json(const Content& content, const Hero& hero) {
    Snapshot skills = Snapshot::array();
    for (const HeldSkill& held : hero.skills) {
        Snapshot affixes = Snapshot::array();
        for (const Attached& attached : held.affixes)
            affixes.push_back({{"id", content.affixes[attached.affix].id}, {"rounds", attached.rounds}});
        skills.push_back({{"id", content.skills[held.skill].id},
                          {"level", held.level},
                          {"wait", held.wait},
                          {"affixes", affixes}});
    }
    return {{"health", hero.health},
            {"max_health", hero.max_health},
            {"level", hero.level},
            {"coins", hero.coins},
            {"rerolls", hero.rerolls},
            {"right_calls", hero.right_calls},
            {"revived", hero.revived},
            {"skills", skills},
            {"relics", ids_json(content.relics, hero.relics)},
            {"studied", ids_json(content.enemies, hero.studied)}};
}

Snapshot map_json(const Content& content, const ActMap& map) {
    Snapshot floors = Snapshot::array();
    for (const std::vector<Node>& nodes : map) {
        Snapshot& floor = floors.emplace_back(Snapshot::array());
        for (const Node& node : nodes) {
            floor.push_back({{"stop", id_of(node.stop)}, {"next", node.next}});
            if (node.has_enemy()) floor.back()["enemy"] = content.enemies[node.enemy].id;
        }
    }
    return floors;
}

void require_sound(bool sound) {
    if (!sound) throw std::runtime_error("the snapshot is damaged");
}

int number_in(const Snapshot& field, int low, int high) {
    require_sound(field.is_number_integer() && field >= low && field <= high);
    return field.get<int>();
}

template <class Enum>
Enum enum_in(const Snapshot& field, std::span<const std::string_view> ids) {
    const std::optional<Enum> value = parse_id<Enum>(ids, field.get<std::string>());
    if (!value) throw MissingContent(field.get<std::string>());
    return *value;
}

template <class Entry>
int entry_in(const Snapshot& field, const std::vector<Entry>& entries) {
    const std::optional<int> index = index_named(entries, field.get<std::string>());
    if (!index) throw MissingContent(field.get<std::string>());
    return *index;
}

// For lists that the run can do without, so an entry that is gone is left out.
template <class Entry>
std::vector<int> surviving_entries(const Snapshot& list, const std::vector<Entry>& entries) {
    std::vector<int> indexes;
    for (const Snapshot& id : list)
        if (const std::optional<int> index = index_named(entries, id.get<std::string>()))
            indexes.push_back(*index);
    return indexes;
}

HeldSkill skill_in(const Snapshot& saved, const Content& content) {
    HeldSkill held{entry_in(saved.at("id"), content.skills), number_in(saved.at("level"), 1, 999),
                   number_in(saved.at("wait"), 0, highest_stat)};
    for (const Snapshot& affix : saved.at("affixes"))
        held.affixes.push_back(
            {entry_in(affix.at("id"), content.affixes), number_in(affix.at("rounds"), 0, largest_count)});
    return held;
}

Hero hero_in(const Snapshot& saved, const Content& content, const RunSetup& setup) {
    Hero hero{.glove = setup.glove,
              .tier = setup.tier,
              .health = number_in(saved.at("health"), 1, Hero::most_health),
              .max_health = number_in(saved.at("max_health"), 1, Hero::most_health),
              .level = number_in(saved.at("level"), 1, largest_count),
              .coins = number_in(saved.at("coins"), 0, Hero::most_coins),
              .rerolls = number_in(saved.at("rerolls"), 0, largest_count),
              .right_calls = number_in(saved.at("right_calls"), 0, largest_count),
              .revived = saved.at("revived").get<bool>(),
              .studied = surviving_entries(saved.at("studied"), content.enemies)};
    for (const Snapshot& skill : saved.at("skills")) {
        const int slot = static_cast<int>(hero.skills.size());
        const HeldSkill& held = hero.skills.emplace_back(skill_in(skill, content));
        require_sound(slot < Content::first_special ? held.skill == slot : held.is_special());
    }
    for (const Snapshot& relic : saved.at("relics")) hero.relics.push_back(entry_in(relic, content.relics));
    std::ranges::sort(hero.relics);
    require_sound(std::ssize(hero.skills) >= Content::first_special &&
                  std::ssize(hero.skills) <= Hero::most_skills);
    return hero;
}

ActMap map_in(const Snapshot& floors, const Content& content) {
    ActMap map;
    for (const Snapshot& floor : floors) {
        const int lanes_above =
            map.size() + 1 < floors.size() ? static_cast<int>(floors.at(map.size() + 1).size()) : 0;
        std::vector<Node>& nodes = map.emplace_back();
        for (const Snapshot& saved : floor) {
            Node& node = nodes.emplace_back(Node{enum_in<Stop>(saved.at("stop"), stop_ids)});
            if (node.has_enemy()) node.enemy = entry_in(saved.at("enemy"), content.enemies);
            for (const Snapshot& lane : saved.at("next"))
                node.next.push_back(number_in(lane, 0, lanes_above - 1));
            require_sound(node.next.empty() == (lanes_above == 0) &&
                          node.next.empty() == (node.stop == Stop::Boss));
            if (node.stop == Stop::Event && content.events.empty()) throw MissingContent("event");
        }
        require_sound(!nodes.empty() && std::ssize(nodes) <= Act::most_lanes);
    }
    require_sound(!map.empty() && std::ssize(map) <= Act::most_floors);
    return map;
}

RunSetup setup_in(const Snapshot& saved, const Content& content) {
    // A tier is kept by its number, as in the results.
    const int tier = number_in(saved.at("tier"), 0, largest_count);
    if (tier >= std::ssize(content.tiers)) throw MissingContent("tier " + std::to_string(tier + 1));
    return {.kind = enum_in<RunKind>(saved.at("kind"), run_kind_ids),
            .seed = saved.at("seed").get<std::uint64_t>(),
            .tier = tier,
            .day = saved.at("day").get<int>(),
            .glove = saved.contains("glove") ? entry_in(saved.at("glove"), content.gloves) : 0,
            .lessons = saved.at("lessons").get<bool>(),
            .locked = surviving_entries(saved.at("locked"), content.relics)};
}

RunState state_in(const Snapshot& saved, const Content& content) {
    const RunSetup setup = setup_in(saved, content);
    RunState state{.setup = setup,
                   .custom = saved.at("custom").get<bool>(),
                   .difficulty = number_in(saved.at("difficulty"), 0, full_difficulty),
                   .act = number_in(saved.at("act"), 0, largest_count),
                   .map = map_in(saved.at("map"), content),
                   .hero = hero_in(saved.at("hero"), content, setup),
                   .relics_offered = surviving_entries(saved.at("relics_offered"), content.relics),
                   .events_met = surviving_entries(saved.at("events_met"), content.events)};
    require_sound(saved.at("path").size() <= state.map.size());
    for (const Snapshot& lane : saved.at("path"))
        state.path.push_back(number_in(lane, 0, static_cast<int>(state.map[state.path.size()].size()) - 1));
    // Once its boss is beaten, an act needs another after it.
    const int last_act = state.act + (state.path.size() == state.map.size() ? 1 : 0);
    if (last_act >= std::ssize(content.acts)) throw MissingContent("act " + std::to_string(last_act + 1));

    for (const auto& [id, count] : saved.at("tally").items())
        if (const std::optional<Measure> measure = parse_id<Measure>(measure_ids, id))
            state.tally.note(*measure,
                             number_in(count, 0, *measure < Measure::BestHit ? largest_count : INT_MAX));
    for (const Snapshot& offer : saved.at("owed"))
        state.owed.push_back({enum_in<Occasion>(offer.at("occasion"), occasion_ids),
                              enum_in<Rarity>(offer.at("least"), rarity_ids)});
    const auto watched = saved.at("watched").get<std::string>();
    require_sound(watched.size() % 2 == 0 && watched.find_first_not_of("012") == std::string::npos);
    for (std::size_t at = 0; at < watched.size(); at += 2)
        state.watched.push_back({all_throws[watched[at] - '0'], all_throws[watched[at + 1] - '0']});
    return state;
}

}  // namespace

std::string snapshot_text(const Content& content, const RunState& state) {
    Snapshot tally = Snapshot::object();
    for (std::size_t measure = 0; measure < measure_ids.size(); ++measure)
        tally[std::string(measure_ids[measure])] = state.tally.values[measure];
    Snapshot owed = Snapshot::array();
    for (const Offer& offer : state.owed)
        owed.push_back({{"occasion", id_of(offer.occasion)}, {"least", id_of(offer.least)}});
    std::string watched;
    for (const Exchange throws : state.watched)
        watched += std::to_string(index_of(throws.player)) + std::to_string(index_of(throws.machine));
    const RunSetup& setup = state.setup;
    return Snapshot{{"kind", id_of(setup.kind)},
                    {"seed", setup.seed},
                    {"tier", setup.tier},
                    {"day", setup.day},
                    {"glove", content.gloves[setup.glove].id},
                    {"lessons", setup.lessons},
                    {"locked", ids_json(content.relics, setup.locked)},
                    {"custom", state.custom},
                    {"difficulty", state.difficulty},
                    {"act", state.act},
                    {"map", map_json(content, state.map)},
                    {"path", state.path},
                    {"hero", hero_json(content, state.hero)},
                    {"tally", tally},
                    {"owed", owed},
                    {"watched", watched},
                    {"relics_offered", ids_json(content.relics, state.relics_offered)},
                    {"events_met", ids_json(content.events, state.events_met)}}
        .dump();
}

RunState parse_snapshot(const Content& content, std::string_view text) try {
    return state_in(Snapshot::parse(text), content);
} catch (const Snapshot::exception& error) {
    throw std::runtime_error(error.what());
}

std::int64_t hash_text(std::string_view text, std::int64_t hash) {
    constexpr std::uint64_t basis = 0xCBF29CE484222325;  // FNV-1a
    auto bits = static_cast<std::uint64_t>(hash) ^ basis;
    for (const char letter : text) bits = (bits ^ static_cast<unsigned char>(letter)) * 0x100000001B3;
    return static_cast<std::int64_t>(bits);
}

std::int64_t content_hash(const std::filesystem::path& folder) {
    std::int64_t hash = 0;
    for (const char* name :
         {"affixes", "skills", "feats", "relics", "gloves", "habits", "enemies", "events", "run"})
        hash = hash_text(read_text_file(folder / (name + std::string(".toml")), TomlField::most_bytes), hash);
    return hash;
}

}  // namespace sg::gauntlet
