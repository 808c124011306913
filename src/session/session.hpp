// Owns the state of every mode, the records and the settings. A Session (also called a visit) lasts until the
// player quits or changes profile.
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
#include "session/vault/live_hunt.hpp"
#include "session/vault/live_vault.hpp"
#include "store/files/folders.hpp"
#include "store/save/save_queue.hpp"

namespace sg {

struct SessionSetup {
    Folders folders;
    std::uint64_t seed = 0;
    // If empty, the easiest opponent on the ladder that is not yet beaten.
    std::string opponent{default_opponent};
    Format format = Format::BestOf3;
    Clock clock = system_time;
    std::filesystem::path gauntlet_folder = asset_folder() / "gauntlet";
    std::string rules;  // a rule set's id or file; if empty, the set last chosen
    OnlineSetup online;
    Profile profile;
    bool disk_thread = true;     // if false, disk work runs inside `poll`, for systems without threads
    bool erase_history = false;  // erase the history before reading the save
    std::filesystem::path save_to_load;  // if set, replaces the save before it is read
    SharedStorage* storage = nullptr;  // if set, disk work runs in its transactions; needs `disk_thread` off
    std::optional<int> difficulty;     // overrides the Duel difficulty setting for this Session
};

class Session {
public:
    explicit Session(const SessionSetup& setup);
    ~Session();

    LiveDuel& duel() { return duel_; }
    LiveVault& vault() { return vault_; }
    LiveHunt& hunt() { return hunt_; }
    gauntlet::LiveGauntlet& gauntlet() { return gauntlet_; }
    LiveParty& party() { return party_; }
    LiveCouch& couch() { return couch_; }
    LiveTournament& tournament() { return tournament_; }
    LiveOnline& online() { return online_; }
    Memos& memos() { return memos_; }
    Achievements& achievements() { return achievements_; }
    RuleChoice& rule_choice() { return rule_choice_; }
    RuleChoice& people_rules() { return people_rules_; }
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

    // Handles finished disk work and new network messages. Call once a frame.
    void poll() {
        saves_.poll();
        online_.poll();
        // Count older Vault games only from the second frame on, so that start-up is not slowed.
        if (std::exchange(polled_, true)) vault_.count_older_games();
    }
    // True if no disk work is pending, so the Session can end without waiting.
    bool idle() const { return saves_.idle(); }
    // Blocks until all disk work is done. Only for tests and benchmarks; never call it during a frame.
    void settle() {
        vault_.count_older_games();
        saves_.settle();
    }
    const std::optional<SaveTrouble>& save_trouble() const { return saves_.trouble(); }

    // Reads the rule sets and Gauntlet's content again. Returns false if a file was refused, with a notice.
    bool reload_files();

    void notify(Notice notice) { notices_.push_back(std::move(notice)); }
    Notices take_notices() { return std::exchange(notices_, {}); }

private:
    // Builds the first Duel. Loads the records first so that the Oracle is built only once, because replaying
    // its memory takes most of the start-up time.
    Duel opening_duel(const SessionSetup& setup);
    RulesFrom rules_reader() const;

    std::uint64_t seed_;
    std::filesystem::path rules_folder_;
    Notices notices_;
    std::vector<SharedRules> rule_sets_;
    SharedRules named_rules_;  // looked up before the save is opened, so that a bad name changes no file
    SaveQueue saves_;
    Achievements achievements_;
    Services services_;
    Preferences preferences_;
    Profiles profiles_;
    Exporter exporter_;
    Records records_;
    LiveDuel duel_;
    LiveVault vault_;
    LiveHunt hunt_;
    gauntlet::LiveGauntlet gauntlet_;
    LiveParty party_;
    LiveCouch couch_;
    LiveTournament tournament_;
    Memos memos_;
    LiveOnline online_;
    RuleChoice rule_choice_{rule_sets_, duel_, saves_, RuleChoice::Use::Duel};
    RuleChoice people_rules_{rule_sets_, duel_, saves_, RuleChoice::Use::WithPeople};
    bool polled_ = false;
};

}  // namespace sg
