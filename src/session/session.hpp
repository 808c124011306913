// One visit, from launch to quit or to a change of profile: the live games, the records and the settings.
#pragma once

#include <cstdint>
#include <string>

#include "core/notice.hpp"
#include "core/opponents/roster.hpp"
#include "session/couch/live_couch.hpp"
#include "session/duel/live_duel.hpp"
#include "session/duel/records.hpp"
#include "session/duel/rule_choice.hpp"
#include "session/gauntlet/live_gauntlet.hpp"
#include "session/online/live_online.hpp"
#include "session/profile/achievements.hpp"
#include "session/profile/exporter.hpp"
#include "session/profile/memos.hpp"
#include "session/profile/preferences.hpp"
#include "session/profile/profiles.hpp"
#include "session/tournament/live_tournament.hpp"
#include "session/vault/live_vault.hpp"
#include "store/files/folders.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

struct SessionSetup {
    Folders folders;
    std::uint64_t seed = 0;
    std::string opponent{default_opponent};  // empty for the lowest rung that has no crown
    Format format = Format::BestOf3;
    Clock clock = system_time;
    std::filesystem::path gauntlet_folder = asset_folder() / "gauntlet";
    std::string rules;  // a set's id or a file, for this visit; empty for the one last chosen
    OnlineSetup online;
    Profile profile;
    bool disk_thread = true;        // false does the disk work inside `poll`, for systems without threads
    bool erase_history = false;     // before anything is read
    std::optional<int> difficulty;  // of the Duel, for this visit; empty for the setting
};

class Session {
public:
    explicit Session(const SessionSetup& setup);

    LiveDuel& duel() { return duel_; }
    LiveVault& vault() { return vault_; }
    gauntlet::LiveGauntlet& gauntlet() { return gauntlet_; }
    LiveCouch& couch() { return couch_; }
    LiveTournament& tournament() { return tournament_; }
    LiveOnline& online() { return online_; }
    Memos& memos() { return memos_; }
    Achievements& achievements() { return achievements_; }
    RuleChoice& rule_choice() { return rule_choice_; }
    const SharedRules& rules() const { return duel_.rules(); }
    // Returns the known rule set with this text, so that it keeps its art, or parses a new one. Throws if it
    // is faulty.
    SharedRules rules_from(const std::string& source) const;

    Profiles& profiles() { return profiles_; }
    Exporter& exporter() { return exporter_; }
    Records& records() { return records_; }
    Preferences& preferences() { return preferences_; }
    const Settings& settings() const { return preferences_.current(); }
    std::uint64_t seed() const { return seed_; }

    // Takes in what the disk has finished and the network has brought. Call once a frame.
    void poll() {
        saves_.poll();
        online_.poll();
        // Wait for the second frame, so that the counting does not slow the start.
        if (std::exchange(polled_, true)) vault_.count_older_games();
    }
    // Whether no disk work is under way, so that ending the session would not wait for any.
    bool idle() const { return saves_.idle(); }
    // Waits for the disk. For tests and benchmarks; no frame may call it.
    void settle() {
        vault_.count_older_games();
        saves_.settle();
    }
    const std::optional<SaveTrouble>& save_trouble() const { return saves_.trouble(); }

    void notify(Notice notice) { notices_.push_back(std::move(notice)); }
    Notices take_notices() { return std::exchange(notices_, {}); }

private:
    // Loads the records first, so that the Oracle is built only once: replaying its memory is most of the
    // start-up.
    Duel opening_duel(const SessionSetup& setup);
    RulesFrom rules_reader() const;

    std::uint64_t seed_;
    Notices notices_;
    std::vector<SharedRules> rule_sets_;
    SharedRules named_rules_;  // found before the save is opened, so that a bad name touches nothing
    SaveQueue saves_;
    Achievements achievements_;
    Services services_;
    Preferences preferences_;
    Profiles profiles_;
    Exporter exporter_;
    Records records_;
    LiveDuel duel_;
    LiveVault vault_;
    gauntlet::LiveGauntlet gauntlet_;
    LiveCouch couch_;
    LiveTournament tournament_;
    Memos memos_;
    LiveOnline online_;
    RuleChoice rule_choice_{rule_sets_, duel_, saves_};
    bool polled_ = false;
};

}  // namespace sg
