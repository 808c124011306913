#include "scenes/gauntlet/lobby/collection_entries.hpp"

#include "scenes/gauntlet/art.hpp"
#include "scenes/widgets/labels.hpp"
#include "session/gauntlet/words.hpp"

namespace sg::gauntlet {
namespace {

// Builds one entry at a time. An entry that has not been met gives away only how to unlock it.
struct Collector {
    const Catalogue& text;
    const Content& content;
    const Progress& progress;
    Words words{text, content};

    CollectionEntry enemy(int index) const {
        const Enemy& enemy = content.enemies[index];
        const BestiaryEntry seen = progress.entry_for(enemy.id);
        CollectionEntry entry{[&enemy](Canvas& canvas, Rect area, Color tint) {
                                  draw_enemy(canvas, enemy, Mood::Locked, area, tint);
                              },
                              seen.met > 0, text("collection.stranger")};
        if (!entry.found) return entry;
        entry.name = words.enemy_name(index);
        entry.subtitle = text("collection.record", {{"met", seen.met}, {"beaten", seen.beaten}});
        if (const std::vector<Effect>& rule = enemy.forms.front().effects; !rule.empty())
            entry.lines.push_back({words.effects(rule), theme::harm, "warning"});
        std::set<int> family;
        for (const Form& form : enemy.forms) family.insert(form.family.begin(), form.family.end());
        int unmet = 0;
        for (const int habit : family) {
            if (seen.habits.contains(content.habits[habit].id))
                entry.lines.push_back({words.habit(habit), theme::gold, "eye"});
            else
                unmet += 1;
        }
        if (unmet > 0)
            entry.lines.push_back(
                {text("collection.unmet_habits", {{"number", unmet}}), theme::muted, "mask"});
        entry.badge = std::to_string(std::ssize(family) - unmet) + "/" + std::to_string(family.size());
        return entry;
    }

    CollectionEntry bare_relic(int index) const {
        const Relic& relic = content.relics[index];
        return {[&relic](Canvas& canvas, Rect area, Color tint) {
                    draw_relic(canvas, relic, area.centre(), area.w, tint);
                },
                progress.relics.contains(relic.id), words.relic_name(index)};
    }

    CollectionEntry relic(int index) const {
        const Relic& relic = content.relics[index];
        CollectionEntry entry = bare_relic(index);
        entry.subtitle = text.in("rarity", id_of(relic.rarity));
        if (entry.found)
            entry.lines.push_back({words.effects(relic.effects), theme::ink, "spark"});
        else
            entry.name = text("collection.stranger");
        add_lock(entry, relic.feat);
        return entry;
    }

    CollectionEntry bare_glove(int index) const {
        const Glove& glove = content.gloves[index];
        return {[&glove](Canvas& canvas, Rect area, Color tint) {
                    draw_glove(canvas, glove, area.centre(), area.w, tint);
                },
                progress.unlocks(content, glove.feat), words.glove_name(index)};
    }

    CollectionEntry glove(int index) const {
        const Glove& glove = content.gloves[index];
        CollectionEntry entry = bare_glove(index);
        entry.subtitle = text("collection.kit", {{"health", glove.health}, {"coins", glove.coins}});
        entry.lines = {{words.skill_name(glove.special), theme::ink, "sword"},
                       {glove.effects.empty() ? text("lobby.plain_glove") : words.effects(glove.effects),
                        theme::ink, "spark"}};
        add_lock(entry, glove.feat);
        return entry;
    }

    CollectionEntry event(int index) const {
        const std::string& id = content.events[index].id;
        CollectionEntry entry{[art = "events/" + id](Canvas& canvas, Rect area, Color tint) {
                                  canvas.sprite(canvas.has_art(art) ? art : "icons/dice", area, {tint});
                              },
                              progress.events.contains(id), text("collection.stranger")};
        if (!entry.found) return entry;
        entry.name = text.find("event." + id + ".title").value_or(id);
        if (const std::optional<std::string> story = text.find("event." + id + ".text"))
            entry.lines.push_back({*story, theme::ink, "book"});
        return entry;
    }

    CollectionEntry feat(int index) const {
        const Feat& feat = content.feats[index];
        const bool earned = progress.unlocks(content, index);
        CollectionEntry entry{[earned](Canvas& canvas, Rect area, Color /*tint*/) {
                                  draw_icon(canvas, "trophy", area.centre(), area.w * 0.6F,
                                            earned ? theme::gold : theme::edge);
                              },
                              earned,
                              words.feat_name(index),
                              text(earned ? "collection.earned" : "collection.unearned"),
                              {{words.about_feat(index), theme::ink, "flag"}}};
        if (!earned && feat.scope != Feat::Scope::Run)
            entry.badge = std::to_string(count_toward(feat, progress)) + "/" + std::to_string(feat.at_least);
        if (const std::vector<CollectionEntry> prizes = unlocked_by(text, content, std::array{index});
            !prizes.empty())
            entry.lines.push_back({unlocks_line(text, prizes), theme::gold, "unlock"});
        return entry;
    }

    void add_lock(CollectionEntry& entry, std::optional<int> feat) const {
        entry.locked = !progress.unlocks(content, feat);
        if (feat && entry.locked)
            entry.lines.push_back({text("collection.locked", {{"feat", words.feat_name(*feat)},
                                                              {"about", words.about_feat(*feat)}}),
                                   theme::gold, "lock"});
    }
};

}  // namespace

std::vector<CollectionEntry> collection_entries(const Catalogue& text, const Content& content,
                                                const Progress& progress, CollectionTab tab) {
    const Collector collector{text, content, progress};
    std::vector<CollectionEntry> entries;
    const auto add_all = [&](const auto& list, auto build) {
        for (int index = 0; index < std::ssize(list); ++index) entries.push_back((collector.*build)(index));
    };
    switch (tab) {
        case CollectionTab::Relics: add_all(content.relics, &Collector::relic); break;
        case CollectionTab::Gloves: add_all(content.gloves, &Collector::glove); break;
        case CollectionTab::Events: add_all(content.events, &Collector::event); break;
        case CollectionTab::Feats: add_all(content.feats, &Collector::feat); break;
        default:
            for (int enemy = 0; enemy < std::ssize(content.enemies); ++enemy)
                if (content.is_boss(enemy) == (tab == CollectionTab::Bosses))
                    entries.push_back(collector.enemy(enemy));
    }
    return entries;
}

std::vector<CollectionEntry> unlocked_by(const Catalogue& text, const Content& content,
                                         std::span<const int> feats) {
    const Progress none;
    const Collector collector{text, content, none};
    std::vector<CollectionEntry> prizes;
    for (int glove = 0; glove < std::ssize(content.gloves); ++glove)
        if (std::ranges::count(feats, content.gloves[glove].feat.value_or(-1)) > 0)
            prizes.push_back(collector.bare_glove(glove));
    for (int relic = 0; relic < std::ssize(content.relics); ++relic)
        if (std::ranges::count(feats, content.relics[relic].feat.value_or(-1)) > 0)
            prizes.push_back(collector.bare_relic(relic));
    return prizes;
}

std::string unlocks_line(const Catalogue& text, std::span<const CollectionEntry> prizes) {
    std::string names;
    for (const CollectionEntry& prize : prizes)
        names =
            names.empty() ? prize.name : text("collection.and", {{"first", names}, {"second", prize.name}});
    return text("collection.unlocks", {{"names", names}});
}

}  // namespace sg::gauntlet
